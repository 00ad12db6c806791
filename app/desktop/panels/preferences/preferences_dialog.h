#pragma once

#include "settings/settings.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QThreadPool;

namespace adoube {

class BoardView;

/// The dialog for the user's preferences, with a sample board. Every change is stored in Settings at once, so
/// there is no OK or Cancel button.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    /// `pool` runs the search for piece sets. It and `settings` must outlive the dialog.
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
    /// Makes a check box that edits `value`, which must be a member of `preferences_`.
    QCheckBox* makeSwitch(const QString& text, bool& value);
    /// Plays the last move on the sample board again, so that the user sees whether moves are animated.
    void replaySample();
    /// Shows `preferences_` on the sample board and stores them in the settings.
    void apply();

    Settings& settings_;
    Preferences preferences_;
    BoardView* preview_;
    QLabel* problem_;
};

} // namespace adoube
