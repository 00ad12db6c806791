#include "page/board_layout.h"

#include "look/parts.h"
#include "page/panel_host.h"

namespace adoube {
namespace {

BoardLayout layoutFor(QSize page, int stripHeight, int columnsWanted) {
    const int margin = page.width() < 120 * grid ? grid : 2 * grid;
    const int gap = margin + grid;
    const int across = page.width() - 2 * margin - gap;
    const int tallest = page.height() - std::max(2 * stripHeight + margin / 2, 2 * margin);
    int columns = columnsWanted;
    while (columns > 1 && across - PanelHost::widthFor(columns) < tallest * 82 / 100)
        --columns;
    const int side = std::min(across - PanelHost::widthFor(columns), tallest) / grid * grid;
    // Only a very wide window has width left over, which then goes to both sides.
    const int pane = std::min(across - side, std::max(side, 80 * grid) + (columns - 1) * 48 * grid);
    const int left = (page.width() - side - gap - pane) / 2;
    return {{left, (page.height() - side) / 2, side, side},
            {left + side + gap, margin, pane, page.height() - 2 * margin},
            stripHeight};
}

} // namespace

BoardLayout BoardLayout::forPlay(QSize page) {
    return layoutFor(page, 0, 1);
}

BoardLayout BoardLayout::forStudy(QSize page, int columnsWanted) {
    return layoutFor(page, 5 * grid, columnsWanted);
}

} // namespace adoube
