#pragma once

#include "board/geometry.h"
#include "board/piece_traits.h"

#include <vector>

namespace adoube {

/// A man shown elsewhere than on a square of his own, or less than solid.
struct Sprite {
    BoardPiece piece;
    BoardPoint center;
    qreal opacity = 1;

    bool operator==(const Sprite&) const = default;
};

/// The way from one placement to another. Progress runs from 0 to 1.
class BoardAnimation {
public:
    BoardAnimation() = default;
    /// Each man who arrives comes from the nearest of his kind who left; the others fade in or out.
    BoardAnimation(const BoardPieces& before, const BoardPieces& after, const PromotionTest& isPromotion);

    void addGlide(BoardPiece piece, BoardPoint start, Square to);
    /// Leaves out a move that the user's hand has already shown.
    void omitMove(Square from, Square to);
    /// Men whom an interrupted animation left in mid-air go on from where they are.
    void continueFrom(const BoardAnimation& interrupted, qreal progress, const BoardPieces& after);

    bool empty() const { return glides_.empty() && fades_.empty(); }
    /// The squares whose men are shown by sprites meanwhile.
    Bitboard arrivals() const;
    /// The lowest first.
    std::vector<Sprite> spritesAt(qreal progress) const;

private:
    enum class Fading : std::uint8_t { In, Out };

    struct Glide {
        BoardPiece piece;
        BoardPoint start;
        Square to;
        bool inherited = false; ///< from the animation that this one interrupted

        BoardPoint at(qreal progress) const;
    };

    struct Fade {
        BoardPiece piece;
        Square square;
        Fading direction;
    };

    std::vector<Glide> glides_;
    std::vector<Fade> fades_;
};

} // namespace adoube
