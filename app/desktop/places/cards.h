#pragma once

#include "motifs/mating_table.h"
#include "places/place_page.h"

class QLayout;

namespace adoube {

/// Makes the cards that more than one page shows. A click on a card makes the page emit one of its signals,
/// or triggers a command.
class Cards {
    Q_DECLARE_TR_FUNCTIONS(Cards)

public:
    explicit Cards(PlacePage& page) : page_(page), pictures_(page.pictures()) {}

    /// Adds a title, unless it is empty, and an empty CardGrid to the column, and returns the grid. A column
    /// of the grid is at least `narrowest` pixels wide.
    static QLayout& addGrid(QVBoxLayout& column, const QString& title, int mostColumns, int narrowest);

    /// Adds an empty row of buttons, which wraps, and returns it.
    static QLayout& addButtonRow(QVBoxLayout& column);

    const Pictures& pictures() const { return pictures_; }
    PictureCard* command(Command command, PictureCard::Shape shape, Picture picture, const QString& title,
                         const QString& detail) const;
    /// `index` is the game's place among classicGames(). The card names the winner.
    PictureCard* classic(const Game& game, std::size_t index) const;
    /// Adds a titled row with four of the classics.
    void addFeaturedClassics(QVBoxLayout& column, const std::vector<Game>& classics) const;
    /// `index` is the game's place in My games.
    PictureCard* myGame(const Game& game, std::size_t index, const QString& title = {}) const;
    PictureCard* lesson(const ExerciseSet& lesson, const QString& title = {}) const;
    PictureCard* drill(Drill drill) const;

    /// Offers to play out an ending of the table of mating power.
    PictureCard* ending(const MatingTableRow& row) const;
    /// Offers to guess Morphy's moves in the first of these games that the user has not tried, or else in the
    /// one with the user's worst score.
    PictureCard* guessing(const std::vector<Game>& classics) const;
    /// Makes a section with at most that many recent files, and buttons that open a file or paste a game.
    QWidget* files(int most) const;
    /// Adds a titled row with the books that were read last, and a card that opens another.
    void addBooks(QVBoxLayout& column) const;

private:
    static QString resultFor(std::optional<Color> side, const Game& game);

    PlacePage& page_;
    Pictures pictures_;
};

} // namespace adoube
