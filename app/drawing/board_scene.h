#pragma once

#include "drawing/board_pieces.h"
#include "game/shape.h"

#include <optional>
#include <vector>

#include <QColor>
#include <QString>

namespace adoube {

/// A small coloured disc in the corner of a square, with a move's glyph on it.
struct Badge {
    Square square = Square::A1;
    QString text; ///< One or two characters, such as "?!".
    QColor color;

    bool operator==(const Badge&) const = default;
};

/// Whether the squares are light and dark, or all alike with lines between them, as before about 1100.
enum class SquarePattern : std::uint8_t { Chequered, Plain };

/// A word or two at the foot of a square, such as the name of its piece.
struct SquareLabel {
    Square square = Square::A1;
    QString text;

    bool operator==(const SquareLabel&) const = default;
};

/// A square that belongs to an army, and is framed in its colour.
struct Throne {
    Square square = Square::A1;
    QColor color;

    bool operator==(const Throne&) const = default;
};

/// What a board shows: the pieces and the marks on its squares. It holds no Position, so that the board needs
/// no rules. For chess, sceneOf() makes one from a game.
struct BoardScene {
    BoardPieces pieces;
    /// The squares to highlight as the start and the end of the last move.
    Bitboard lastMove;
    /// The square of a king that is in check.
    std::optional<Square> check;
    /// The arrows and circles that the user drew, or that the game's annotations hold.
    std::vector<Shape> shapes;
    /// The arrows and circles that the program adds. They are paler, and the user cannot remove them.
    std::vector<Shape> hints;
    /// In a game at odds, the square of the piece that must give the mate. The piece is drawn with a cap.
    Bitboard capped;
    /// In a game at odds, the square on which the mate must be given.
    Bitboard target;
    /// Under the touch-move rule, the square of the piece that must now be moved or captured.
    Bitboard touched;
    std::optional<Badge> badge;

    SquarePattern pattern = SquarePattern::Chequered;
    std::vector<SquareLabel> labels;
    std::vector<Throne> thrones;

    /// The squares of the pieces that are out of the fight, which are painted faintly.
    Bitboard frozen;
    /// The pieces that were given as odds, which are painted faintly on their empty squares.
    BoardPieces removed;

    bool operator==(const BoardScene&) const = default;
};

} // namespace adoube
