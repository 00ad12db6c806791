#pragma once

#include "actions/actions.h"
#include "settings/engine_registry.h"
#include "workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace adoube {

class ReviewGraph;

/// The panel that starts or cancels an engine review of the current game. It shows the review stored in the
/// game's annotations: the graph, and each player's accuracy and numbers of errors.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(Workspace& workspace, const EngineRegistry& registry, Settings& settings,
                const Actions& actions);

    /// Whether the current game can be reviewed: it must be playable and have a move.
    bool canStart() const;
    /// Starts reviewing the current game, with the engine and effort chosen in the panel.
    void start();

signals:
    /// Emitted when the user clicks Retry, with exercises made from that player's errors.
    void retryWanted(const adoube::ExerciseSet& exerciseSet);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The widgets that show one player's results.
    struct PlayerRow {
        QLabel* accuracy = nullptr;
        std::map<Verdict, QPushButton*> counts;
        QPushButton* retry = nullptr;
    };

    /// The errors are counted in words where there is room, and otherwise by their symbols, such as "2 ??".
    enum class Form : std::uint8_t { Symbols, Words };

    static QString countInWords(Verdict verdict, std::size_t count);
    void buildRow(Color color);
    void placeRows(Form form);
    void refresh();
    void showProgress();
    void showRows();
    void showRow(Color color, const QString& side);
    std::vector<NodeId> errorsOf(Color color, Verdict verdict) const;
    /// Goes to this player's next error of this kind. Unless the current move is such an error and another
    /// follows, it goes to the first.
    void goToNextError(Color color, Verdict verdict);

    Document& document_;
    ReviewJob& reviewJob_;
    DocumentReview& documentReview_;
    const EngineRegistry& registry_;
    std::optional<ReviewSummary> review_;
    QPushButton* start_;
    QComboBox* enginePicker_;
    QComboBox* effort_;
    QProgressBar* progress_;
    QLabel* hint_;
    ReviewGraph* graph_;
    QWidget* table_;
    /// The two buttons do the same. A low panel has room only for the small one.
    QPushButton* walk_;
    QToolButton* smallWalk_;
    Form form_ = Form::Symbols;
    ByColor<PlayerRow> rows_;
};

} // namespace adoube
