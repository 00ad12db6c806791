#pragma once

#include "game/game.h"
#include "text/notation.h"

#include <QString>

#include <set>
#include <vector>

namespace adoube {

struct MoveToken {
    enum class Kind : std::uint8_t { Number, Move, Gap, Comment, Fold, Result };

    Kind kind = Kind::Move;
    QString text;
    NodeId node = NodeId::Root;

    bool operator==(const MoveToken&) const = default;
};

struct MoveRow {
    /// A Pair is the main line's number and two columns, and a Sentence its number and one move in prose. A
    /// Variation is running text.
    enum class Kind : std::uint8_t { Pair, Sentence, Comment, Variation, Result };

    Kind kind = Kind::Pair;
    int depth = 0;
    std::vector<MoveToken> tokens;

    bool operator==(const MoveRow&) const = default;
};

enum class LongComments : std::uint8_t { Whole, CutShort };

/// Sets a game out as a book would. Of a variation whose first move is in `folded`, only that move shows.
std::vector<MoveRow> rowsOf(const Game& game, Notation notation, LongComments longComments,
                            const std::set<NodeId>& folded = {});

} // namespace adoube
