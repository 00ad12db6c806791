#pragma once

#include "settings/new_game_choice.h"

#include <QWidget>

namespace adoube {

/// The base class of the tabs in the new-game dialog. All the tabs edit the same NewGameChoice, which the
/// dialog owns.
class ChoicePage : public QWidget {
    Q_OBJECT

public:
    explicit ChoicePage(NewGameChoice& choice) : choice_(choice) {}

    /// Updates the widgets from the choice, which another tab may have changed. `mine` is the user's colour
    /// as the dialog's preview board shows it.
    virtual void refresh(Color mine) = 0;

signals:
    /// Emitted after this tab has changed the choice.
    void changed();
    /// Emitted instead of changed() when the start, odds or condition changed, so that the dialog can give
    /// the players their traditional colours.
    void oddsChanged();

protected:
    NewGameChoice& choice() const { return choice_; }

private:
    NewGameChoice& choice_;
};

} // namespace adoube
