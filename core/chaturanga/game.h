#pragma once

#include "chaturanga/position.h"
#include "game/game.h"

namespace adoube::chaturanga {

/// The computer's three strengths.
enum class Strength : std::uint8_t { Easy, Medium, Strong };

inline constexpr auto allStrengths = firstValuesOf<Strength, 3>();

/// Who plays each army: the computer at some strength, or with none a person.
using Seats = ByArmy<std::optional<Strength>>;

/// The seats as the AdoubeSeats tag and the settings hold them, such as "person easy person strong".
std::string toText(const Seats& seats);

/// A word that is missing or unknown stands for a person.
Seats parseSeats(std::string_view text);

/// The first army, from `first` on in the order of play, that a person plays. None if only computers play.
std::optional<Army> firstPersonIn(const Seats& seats, Army first = Army::Red);

/// What one army did when it was to move.
struct Turn {
    std::optional<Throw> thrown; ///< None in a game without the die.
    std::optional<Move> move;    ///< None if the throw could not be used.

    bool operator==(const Turn&) const = default;
};

struct RecordedTurn;

/// A sequence of turns: the main line of a game, or a variation.
struct Line {
    std::string comment; ///< The comment before the first turn.
    std::vector<RecordedTurn> turns;

    bool operator==(const Line&) const;
};

/// A turn, with the position that it leads to and its annotations.
struct RecordedTurn {
    Turn turn;
    Position after;
    std::vector<Nag> nags;
    std::string comment;
    std::vector<Line> variations; ///< Lines that could have been played in place of this turn.

    bool operator==(const RecordedTurn&) const = default;
};

/// A game of four-handed chaturanga. A place in it is given as the number of turns that have been played.
struct Game {
    Tags tags;
    Position start;
    Line mainLine;

    std::size_t length() const { return mainLine.turns.size(); }
    const Position& positionAt(std::size_t turns) const {
        return turns == 0 ? start : mainLine.turns[turns - 1].after;
    }
    const Position& lastPosition() const { return positionAt(length()); }

    bool hasDie() const { return tags.value("Die") == "1"; }

    /// Switches the die on. The seed decides every throw, so taking a move back or restarting the program
    /// gives no second throw.
    void useDie(std::uint32_t seed);

    /// The throw for the next turn. None without the die.
    std::optional<Throw> nextThrow() const;

    Seats seats() const { return parseSeats(tags.value("AdoubeSeats")); }
    void setSeats(const Seats& seats) { tags.set("AdoubeSeats", toText(seats)); }

    /// Appends a turn, which must be legal.
    void play(const Turn& turn);

    /// Drops the turns after the first `turns`, and the result.
    void truncate(std::size_t turns);

    /// The outcome if the game is over, by the rules or else by its Result tag.
    std::optional<Outcome> outcome() const;

    /// Writes the Result tag.
    void setOutcome(const std::optional<Outcome>& outcome);

    bool operator==(const Game&) const = default;
};

/// The name of the tag that holds the army's player, such as "Red".
std::string_view playerTagOf(Army army);

/// The result as PGN would have it, with Red and Yellow in White's place.
Result resultOf(const std::optional<Outcome>& outcome);

/// The stakes that each team has won in the first `turns` turns, by entering an enemy's throne and by taking
/// the last enemy king. They decide nothing.
ByTeam<int> stakesOf(const Game& game, std::size_t turns);

} // namespace adoube::chaturanga
