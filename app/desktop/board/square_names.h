#pragma once

#include "board/board_side.h"
#include "notation/descriptive/writer.h"

#include <QString>

namespace adoube {

/// Names squares algebraically, or in the old way from one player's side.
struct SquareNames {
    std::optional<DescriptiveStyle> style;
    BoardSide viewer = BoardSide::South;

    /// "f" or "KB"
    QString label(File file) const;
    QString label(Rank rank) const;
    /// "f3" or "king's bishop's third": a screen reader would stumble over "KKt3".
    QString spoken(Square square) const;
};

} // namespace adoube
