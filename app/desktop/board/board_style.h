#pragma once

#include "notation/descriptive/writer.h"

#include <QColor>
#include <QString>

#include <array>
#include <cstdint>

namespace adoube {

enum class BoardColors : std::uint8_t { Walnut, Green, Blue, Slate, Rose };

inline constexpr std::array allBoardColors{BoardColors::Walnut, BoardColors::Green, BoardColors::Blue,
                                           BoardColors::Slate, BoardColors::Rose};

QString nameOf(BoardColors colors);

struct BoardStyle {
    BoardColors colors = BoardColors::Walnut;
    QString pieceFolder; ///< empty for our own set
    bool animated = true;
    bool alwaysQueen = false;
    bool coordinates = true;
    std::optional<DescriptiveStyle> squareNames; ///< none for algebraic

    bool operator==(const BoardStyle&) const = default;
};

struct BoardPalette {
    QColor light;
    QColor dark;
    QColor ink;       ///< coordinates
    QColor lastMove;  ///< translucent
    QColor selection; ///< also the dots and rings of the selected man
    QColor premove;
};

BoardPalette paletteOf(BoardColors colors);

} // namespace adoube
