#pragma once

#include "library/duplicates.h"

#include <functional>

namespace adoube {

/// Everything that would be lost if one copy of a duplicated game were deleted.
struct GameCopy {
    Game game;
    std::string textAround; ///< The text beside the game in the file that belongs to no other game.
};

/// Reads the game with the given number in the file. It is called from several threads at once.
using CopyReader = std::function<GameCopy(std::size_t game)>;

/// Says which duplicates are spare: they can be deleted without losing any comment, glyph or variation,
/// because a copy that is kept has them all. A spare copy may still have tags that the kept one lacks.
struct SpareCopies {
    Hits games; ///< Every copy, group by group, with the best annotated first in each group.
    std::vector<std::size_t> spare; ///< The numbers of the spare games, in file order.
    /// How many copies besides the best of each group must be kept, because they have notes of their own.
    std::size_t withOwnNotes = 0;
};

/// Compares the copies in each group of duplicates. It uses all cores and blocks until it is done. If a stop
/// is requested, the result is incomplete.
SpareCopies findSpareCopies(const CollectionIndex& collection, const Duplicates& duplicates,
                            const CopyReader& read, const std::stop_token& stop = {});

} // namespace adoube
