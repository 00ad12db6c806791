#pragma once

#include "places/game_start_card.h"
#include "places/place_page.h"
#include "settings/four_handed_choice.h"

class QPushButton;

namespace adoube {

class PreviewPane;

/// The page on which a game of four-handed chaturanga is set up: who plays each army, and whether with the
/// die.
class FourHandedSetupPage : public PlacePage {
    Q_OBJECT

public:
    explicit FourHandedSetupPage(const PlaceServices& services);

    QString title() const override { return tr("New game"); }

signals:
    /// The user wants to play now. The choice has been stored in the settings.
    void gameChosen(const adoube::FourHandedChoice& choice);

    /// The user wants another kind of game instead.
    void otherStartChosen(adoube::GameStart start);
    /// The user wants to open a saved game.
    void openWanted();

protected:
    void fill(QVBoxLayout& column) override;
    void arrange(const QRect& area) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSeatRow(chaturanga::Army army);
    void refresh();

    FourHandedChoice choice_;
    PreviewPane* pane_;
    QPushButton* play_;
};

} // namespace adoube
