#pragma once

#include "library/duplicates.h"

#include <functional>

namespace adoube {

/// All that would go if one copy of a game were deleted.
struct GameCopy {
    Game game;
    std::string textAround; ///< what stands between it and other games in the file
};

/// Reads the game with that number in the file. Several threads call it at once.
using CopyReader = std::function<GameCopy(std::size_t game)>;

/// Which copies can be deleted without the loss of any comment, glyph or variation.
struct SpareCopies {
    Hits games;                     ///< the best annotated copy of each game, followed by its others
    std::vector<std::size_t> spare; ///< in the file's order
    std::size_t withOwnNotes = 0;   ///< how many others must stay beside the best
};

/// After a stop, the answer is incomplete.
SpareCopies findSpareCopies(const CollectionIndex& catalogue, const Duplicates& duplicates,
                            const CopyReader& read, const std::stop_token& stop = {});

} // namespace adoube
