#pragma once

#include "controllers/analysis.h"
#include "settings/settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace adoube {

/// Switches the analysis on and off, and shows its best line.
class EnginePanel : public QWidget {
    Q_OBJECT

public:
    EnginePanel(Analysis& analysis, const Document& document, const Settings& settings);

    /// "+0.35", or "#3" and "−#3" for mates, from White's side.
    static QString scoreText(const Score& score);

private:
    void refresh();

    Analysis& analysis_;
    const Document& document_;
    const Settings& settings_;
    QCheckBox* on_;
    QComboBox* engine_;
    QLabel* score_;
    QLabel* progress_;
    QLabel* line_;
};

} // namespace adoube
