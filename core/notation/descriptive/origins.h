#pragma once

#include "rules/position.h"

#include <optional>

namespace adoube {

/// Tracks the file on which each piece began the game. Descriptive notation needs it, because the king's rook
/// keeps that name wherever it goes.
class Origins {
public:
    /// Pieces on their standard starting squares are taken to have begun there. The origin of the others is
    /// unknown.
    explicit Origins(const Position& start = Position());

    /// Follows the pieces through `move`, which is played from `before`.
    void play(const Position& before, Move move);

    /// The file on which the piece on `square` began. None for an empty square, a promoted piece, or a piece
    /// whose origin is unknown.
    std::optional<File> homeFile(Square square) const { return files_[square]; }

    bool operator==(const Origins&) const = default;

private:
    BySquare<std::optional<File>> files_;
};

} // namespace adoube
