#pragma once

#include "notation/descriptive/fit.h"
#include "notation/descriptive/writer.h"

namespace adoube::descriptive {

/// One way to write a piece or a square in descriptive notation: the text, and what it tells a reader.
struct Wording {
    std::string text;
    PieceDescription meaning; ///< For a square, only `squares` is set.
    int length = 0; ///< A measure of length that is the same in all styles, so that they choose alike.
};

/// Returns the ways to name the piece on `square`, shortest first: "P", "BP", "KBP", "P(B4)", "P(KB4)". The
/// last fits no other piece. Ranks are counted from the side to move.
std::vector<Wording> pieceWordings(const MoveContext& context, Square square, DescriptiveStyle style);

/// The ways to name a square from `viewer`'s side, such as "B3" and "KB3". The last is the full name.
std::vector<Wording> squareWordings(Square square, Color viewer, DescriptiveStyle style);

/// The name of a kind of piece in that style, such as "N", "Kt" or "knight".
std::string_view roleWording(Role role, DescriptiveStyle style);

} // namespace adoube::descriptive
