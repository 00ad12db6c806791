#pragma once

#include "actions/actions.h"
#include "settings/engine_registry.h"
#include "study/analysis.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace adoube {

class LineView;

/// The panel that switches engine analysis on and off, chooses the engine and the number of lines, and shows
/// those lines. Clicking a move in a line adds the line to the game as far as that move.
class EnginePanel : public QWidget {
    Q_OBJECT

public:
    EnginePanel(Analysis& analysis, Document& document, const EngineRegistry& registry, Settings& settings,
                const Actions& actions);

signals:
    /// Emitted when the mouse points at a move in a line, with the moves from the current position up to that
    /// one, for the board to show. An empty list ends the preview.
    void previewed(const std::vector<adoube::Move>& moves);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildControls(const EngineRegistry& registry, const Actions& actions);
    /// Passes the engine and the number of lines in the settings to the analysis.
    void applyChoice(const EngineRegistry& registry);
    void refresh();
    /// Says why there are no lines. It is empty if there are some.
    QString messageText() const;
    /// Returns the depth and the speed. There must be a line.
    QString statusText() const;
    /// Empty unless the threat is being shown and has been found.
    QString threatText() const;

    Analysis& analysis_;
    Document& document_;
    Settings& settings_;
    QCheckBox* on_;
    QComboBox* lineCount_;
    QPushButton* threat_;
    QLabel* status_;
    QLabel* message_;
    QLabel* threatWords_;
    std::vector<LineView*> lines_;
    bool isPreviewing_ = false;
};

} // namespace adoube
