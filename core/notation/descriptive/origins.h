#pragma once

#include "rules/position.h"

#include <optional>

namespace adoube {

/// The file on which each man began, since the king's rook keeps that name wherever he goes.
class Origins {
public:
    /// Men on their usual starting squares are taken to have begun there. Of the others nothing is known.
    explicit Origins(const Position& start = Position());

    void play(const Position& before, Move move);

    /// None for an empty square, a promoted man, or one that was set up elsewhere.
    std::optional<File> homeFile(Square square) const { return files_[square]; }

    bool operator==(const Origins&) const = default;

private:
    BySquare<std::optional<File>> files_;
};

} // namespace adoube
