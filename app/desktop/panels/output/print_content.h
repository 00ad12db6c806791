#pragma once

#include "board/board_scene.h"
#include "game/game.h"
#include "text/notation.h"

#include <QString>

#include <vector>

namespace adoube {

/// A paragraph or a diagram of a printed game, in plain text.
struct Passage {
    enum class Kind : std::uint8_t { Title, Players, Details, MainLine, Note, Variation, Diagram };

    struct Span {
        int start = 0;
        int length = 0;
    };

    Kind kind = Kind::Note;
    QString text;            ///< of a diagram, its caption
    int depth = 0;           ///< of a variation
    std::vector<Span> prose; ///< the words among a variation's moves
    BoardScene scene;
};

/// What a book would print of a game, before it is set in type.
struct PrintContent {
    std::vector<Passage> heading; ///< the title first
    std::vector<Passage> body;
};

PrintContent manuscriptOf(const Game& game, Notation notation);

} // namespace adoube
