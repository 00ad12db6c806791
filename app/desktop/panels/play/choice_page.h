#pragma once

#include "settings/new_game_choice.h"

#include <QWidget>

namespace adoube {

/// One tab of the new-game dialog. It changes the dialog's choice in place.
class ChoicePage : public QWidget {
    Q_OBJECT

public:
    explicit ChoicePage(NewGameChoice& choice) : choice_(choice) {}

    /// Shows the choice, which another page may have changed. `mine` is the colour that the small board
    /// shows.
    virtual void refresh(Color mine) = 0;

signals:
    void changed();
    /// The odds or the condition changed, and with them the colours that custom gives the players.
    void oddsChanged();

protected:
    NewGameChoice& choice() const { return choice_; }

private:
    NewGameChoice& choice_;
};

} // namespace adoube
