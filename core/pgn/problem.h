#pragma once

#include "game/game.h"
#include "notation/fen.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace adoube {

/// Both count from 1; columns count characters, not bytes.
struct TextPlace {
    std::int64_t line = 1;
    std::int64_t column = 1;

    bool operator==(const TextPlace&) const = default;
};

enum class PgnFault : std::uint8_t {
    MalformedMove,
    IllegalMove,
    AmbiguousMove,
    PawnOrPiece, ///< a small letter may name either, and the game is legal both ways
    StrayText,
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    MalformedTag,
    BadFen,
    UnsupportedVariant,
    TooDeep,
    TooManyMoves,
    TooManyTags,
    TextChanged, ///< another program has changed the file since it was indexed
    // The doubts of descriptive notation, which books/score.h explains.
    SeveralReadings,
    Misprint,
    SuspectMove,
    WrongNumber,
    MissingMove,
    UnreadableMove,
    UnknownStart,
    UnclearOdds,
    MovesLeftOver,
};

struct PgnProblem {
    PgnFault fault = PgnFault::MalformedMove;
    TextPlace place;
    std::string text;                 ///< what is at fault, cut short if it is long
    NodeId node = NodeId::Root;       ///< the move after which it lies
    std::optional<FenError> fenError; ///< with BadFen
    /// With a doubt: the moves that may be meant, best first, and whose move it is.
    std::vector<std::string> offers;
    int moveNumber = 1;
    Color mover = Color::White;
};

} // namespace adoube
