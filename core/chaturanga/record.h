#pragma once

#include "chaturanga/game.h"
#include "chaturanga/notation.h"
#include "pgn/problem.h"

namespace adoube::chaturanga {

/// The limits on a record, which are far above any real game.
inline constexpr std::size_t mostRecordBytes = std::size_t{4} << 20;
inline constexpr std::size_t mostRecordTurns = 50'000;
inline constexpr std::size_t deepestVariation = 100;

/// Why a record cannot be read, and where.
struct RecordError {
    enum class Fault : std::uint8_t {
        OtherGame, ///< The Variant tag is missing, or names another game.
        LaterVersion,
        MalformedTag,
        BadPosition,
        MalformedMove,
        IllegalMove,
        AmbiguousMove,
        MissingThrow,    ///< The game has a die, but a move has no throw.
        UnexpectedThrow, ///< The game has no die, but a move has a throw or is a pass.
        WrongThrow,      ///< The throw does not allow that piece to move.
        NeedlessPass,    ///< The throw could have been used.
        UnclosedComment,
        UnclosedVariation,
        MisplacedBracket,
        TextAfterResult,
        TooLarge,
    };

    Fault fault = Fault::OtherGame;
    TextPlace place;
    std::string text;                           ///< The faulty text, cut short if it is long.
    std::optional<PositionError> positionError; ///< The reason, if the fault is BadPosition.
};

/// Whether the value of a Variant tag names this game. "Chaturanga" alone is a game for two.
bool namesFourHanded(std::string_view variantTag);

/// Reads the record of one game, in the format that docs/ancestors.md describes.
Expected<Game, RecordError> parseRecord(std::string_view utf8);

std::string writeRecord(const Game& game);

/// Writes one turn as a record has it, such as "Hh2-f3", "3:Hh2-f3" or "2:--".
std::string toText(const Position& before, const Turn& turn);

/// Writes a line's turns, comments and variations on one line of text.
std::string toText(const Position& before, const Line& line);

} // namespace adoube::chaturanga
