#pragma once

#include "board/board_scene.h"
#include "game/game.h"
#include "text/notation.h"

#include <QString>

#include <vector>

namespace adoube {

/// A paragraph or a diagram of a printed game. Its text is plain, and its kind decides the font.
struct PrintItem {
    /// Title, Players and Details make up the heading. A Note is a comment on the main line.
    enum class Kind : std::uint8_t { Title, Players, Details, MainLine, Note, Variation, Diagram };

    /// A range of characters in `text`.
    struct Span {
        int start = 0;
        int length = 0;
    };

    Kind kind = Kind::Note;
    /// The text of the paragraph, or the caption of a diagram.
    QString text;
    /// How deeply a variation is nested. It is 0 for every other kind.
    int depth = 0;
    /// The parts of a variation's text that are comments and not moves. They are printed in italics.
    std::vector<Span> commentSpans;
    /// The board of a diagram. Other kinds leave it empty.
    BoardScene scene;
};

/// All the text and diagrams of a printed game, in reading order and not yet laid out.
struct PrintContent {
    /// The lines at the top of the first page. The first of them is the title.
    std::vector<PrintItem> heading;
    std::vector<PrintItem> body;
};

/// Returns the text and diagrams of a game. There is a diagram wherever the annotations ask for one, after
/// some annotated moves, at a non-standard start and at the end.
PrintContent printContentOf(const Game& game, Notation notation);

} // namespace adoube
