#pragma once

#include "settings/engine_registry.h"
#include "workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace adoube {

class ReviewGraph;

/// Starts a review, and shows the one that the game holds.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(Workspace& workspace, const EngineRegistry& registry, Settings& settings);

    bool canStart() const;
    void start();

signals:
    void retryWanted(const adoube::ExerciseSet& exerciseSet);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct PlayerRow {
        QLabel* accuracy = nullptr;
        std::map<Verdict, QPushButton*> counts;
        QPushButton* retry = nullptr;
    };

    void buildRow(QGridLayout& table, Color color);
    void refresh();
    void showProgress();
    void showRow(Color color);
    std::vector<NodeId> errorsOf(Color color, Verdict verdict) const;
    void visitNext(Color color, Verdict verdict);

    Document& document_;
    ReviewJob& reviewJob_;
    DocumentReview& running_;
    const EngineRegistry& registry_;
    std::optional<ReviewSummary> review_;
    QPushButton* start_;
    QComboBox* analyst_;
    QComboBox* effort_;
    QProgressBar* progress_;
    QLabel* hint_;
    ReviewGraph* graph_;
    QWidget* table_;
    QLabel* legend_;
    ByColor<PlayerRow> rows_;
};

} // namespace adoube
