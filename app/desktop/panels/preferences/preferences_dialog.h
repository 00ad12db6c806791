#pragma once

#include "settings/settings.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QThreadPool;

namespace adoube {

class BoardView;

/// Every change takes effect at once, so there is nothing to confirm.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    /// `pool` looks for piece sets.
    PreferencesDialog(Settings& settings, QThreadPool& pool, QWidget* parent);

private:
    QWidget* buildName();
    QWidget* buildLanguage();
    QLayout* buildThemes();
    QLayout* buildSwatches();
    QWidget* buildPieces(QThreadPool& pool);
    QWidget* buildNotation();
    QWidget* buildPace();
    QLayout* buildSwitches();
    QCheckBox* makeSwitch(const QString& text, bool& value);
    /// Plays the sample's last move again, to show the animation or its absence.
    void replaySample();
    void apply();

    Settings& settings_;
    Preferences preferences_;
    BoardView* preview_;
    QLabel* problem_;
};

} // namespace adoube
