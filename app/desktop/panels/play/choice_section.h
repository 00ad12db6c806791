#pragma once

#include "settings/new_game_choice.h"

#include <QWidget>

namespace adoube {

/// The base class of the sections of the new-game page. They all edit the same NewGameChoice, which the page
/// owns.
class ChoiceSection : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceSection(NewGameChoice& choice) : choice_(choice) {}

    /// Updates the widgets from the choice, which another section may have changed. `mine` is the user's
    /// colour as the page's preview board shows it.
    virtual void refresh(Color mine) = 0;

signals:
    /// Emitted after this section has changed the choice.
    void changed();
    /// Emitted instead of changed() when the start, odds or condition changed, so that the page can give
    /// the players their traditional colours.
    void oddsChanged();

protected:
    NewGameChoice& choice() const { return choice_; }

private:
    NewGameChoice& choice_;
};

} // namespace adoube
