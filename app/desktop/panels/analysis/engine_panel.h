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

/// Switches the analysis on and off, and shows its lines.
class EnginePanel : public QWidget {
    Q_OBJECT

public:
    EnginePanel(Analysis& analysis, Document& document, const EngineRegistry& registry, Settings& settings,
                const Actions& actions);

signals:
    /// Moves from the cursor, to be shown on the board; none to end the preview.
    void previewed(const std::vector<adoube::Move>& moves);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildControls(const EngineRegistry& registry, const Actions& actions);
    void applyChoice(const EngineRegistry& registry);
    void refresh();
    QString statusText() const;

    Analysis& analysis_;
    Document& document_;
    Settings& settings_;
    QCheckBox* on_;
    QComboBox* lineCount_;
    QPushButton* threat_;
    QLabel* status_;
    std::vector<LineView*> lines_;
    bool isPreviewing_ = false;
};

} // namespace adoube
