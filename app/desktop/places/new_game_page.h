#pragma once

#include "places/game_start_card.h"
#include "places/place_page.h"

class QButtonGroup;
class QPushButton;

namespace adoube {

class ChoiceSection;
class OpponentSection;
class PreviewPane;
class TimePicker;

/// The page on which a game is set up: its start, odds, opponent, colours, time and laws. A board beside the
/// choices shows the start, and the user can click pieces off it to give other odds.
class NewGamePage : public PlacePage {
    Q_OBJECT

public:
    /// `givenStart` is a game without moves that fixes the starting position. Odds are then not offered.
    NewGamePage(const PlaceServices& services, NewGameChoice choice,
                std::optional<Game> givenStart = std::nullopt);

    QString title() const override { return tr("New game"); }
    /// The page keeps its tab while it holds a position that the user has set up.
    bool isReplaceable() const override { return start_ != GameStart::Given || isReplacingAllowed_; }
    /// Returns the game whose start the board shows, if that is a given position.
    std::optional<Game> givenStart() const { return start_ == GameStart::Given ? givenStart_ : std::nullopt; }
    /// Lets the next page take this one's tab, even if it holds such a position.
    void allowReplacing() { isReplacingAllowed_ = true; }
    /// Does what a click on that chip does. The page must have been shown.
    void chooseStart(GameStart start);

signals:
    /// The user wants to play this game now. The choice has been stored in the settings.
    void gameChosen(const adoube::Game& game, const adoube::Pairing& pairing);

protected:
    void fill(QVBoxLayout& column) override;
    void arrange(const QRect& area) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Connects to the section, and puts it in `card`.
    void adopt(ChoiceSection* section, QWidget& card);
    QWidget* makeLawsCard();

    /// Makes the card that chooses where a game of shatranj begins.
    QWidget* makeArrayCard();

    /// Takes the piece on that square off the board as odds, or puts it back.
    void togglePiece(Square square);
    void applyCustomarySides();
    /// Returns the user's colour as the board shows it, which is White until a random colour has been drawn.
    Color shownColor() const;
    Game game(Color mine) const;
    void refresh();
    void refreshPreview(const Game& start);
    /// Says who plays whom, and under which rules.
    QString summary(const Game& start) const;
    /// Says what score the user can expect, or returns an empty string if that is not known.
    QString expectation() const;
    void play();

    NewGameChoice choice_;
    std::optional<Game> givenStart_;
    GameStart start_ = GameStart::Usual;
    bool isReplacingAllowed_ = false;
    std::optional<Elo> myRating_;
    PreviewPane* pane_;
    QPushButton* play_;
    std::vector<ChoiceSection*> sections_;
    OpponentSection* opponent_ = nullptr;
    QButtonGroup* starts_ = nullptr;
    QButtonGroup* sides_ = nullptr;
    TimePicker* time_ = nullptr;
    QWidget* oddsCard_ = nullptr;
    QWidget* colorCard_ = nullptr;
    QWidget* watchCard_ = nullptr;
    QWidget* lawsCard_ = nullptr;
    QWidget* arrayCard_ = nullptr;
    QButtonGroup* arrays_ = nullptr;
};

} // namespace adoube
