#pragma once

#include "game/game.h"
#include "notation/fen.h"

#include <cstdint>
#include <optional>
#include <string>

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
};

struct PgnProblem {
    PgnFault fault = PgnFault::MalformedMove;
    TextPlace place;
    std::string text;                 ///< what is at fault, cut short if it is long
    NodeId node = NodeId::Root;       ///< the move after which it lies
    std::optional<FenError> fenError; ///< with BadFen
};

} // namespace adoube
