#include "output/pagination.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace adoube {
namespace {

using PrintBlockQueue = std::deque<std::size_t>;

/// Returns the height of the block, and for a heading also that of the blocks that must stay with it.
double heightNeeded(const std::vector<PrintBlock>& blocks, std::size_t index) {
    double height = blocks[index].height;
    for (; blocks[index].isHeading && index + 1 < blocks.size(); ++index)
        height += blocks[index + 1].spaceAbove + blocks[index + 1].height;
    return height;
}

void fillColumn(const std::vector<PrintBlock>& blocks, PrintBlockQueue& queue, int column, double height,
                PagePlan& page) {
    PrintBlockQueue waiting;
    double filled = 0;
    while (!queue.empty()) {
        const PrintBlock& block = blocks[queue.front()];
        const double top = filled > 0 ? filled + block.spaceAbove : 0;
        // An empty column takes any block. Otherwise a block that is taller than the page would never be
        // placed.
        const bool fits = filled == 0 || top + heightNeeded(blocks, queue.front()) <= height;
        if (block.floats && !fits && waiting.empty()) {
            waiting.push_back(queue.front());
        } else if (fits && (waiting.empty() || (!block.floats && !block.isHeading))) {
            page.push_back({queue.front(), column, top});
            filled = top + block.height;
        } else {
            break;
        }
        queue.pop_front();
    }
    queue.insert(queue.begin(), waiting.begin(), waiting.end());
}

PagePlan fillPage(const std::vector<PrintBlock>& blocks, PrintBlockQueue& queue, int columns, double height) {
    PagePlan page;
    for (int column = 0; column < columns; ++column)
        fillColumn(blocks, queue, column, height, page);
    return page;
}

/// Fills the last page with the shortest columns that hold all remaining blocks.
PagePlan fillLastPage(const std::vector<PrintBlock>& blocks, const PrintBlockQueue& all, int columns,
                      double height) {
    constexpr int trials = 100;
    // A shorter column would part a heading from its text.
    double least = 0;
    for (const std::size_t index : all)
        least = std::max(least, heightNeeded(blocks, index));
    for (int trial = static_cast<int>(std::ceil(trials * least / height));; ++trial) {
        PrintBlockQueue queue = all;
        PagePlan page = fillPage(blocks, queue, columns, trial < trials ? height * trial / trials : height);
        if (queue.empty())
            return page;
    }
}

} // namespace

std::vector<PagePlan> paginate(const std::vector<PrintBlock>& blocks, const PageColumns& frame) {
    PrintBlockQueue queue;
    for (std::size_t index = 0; index < blocks.size(); ++index)
        queue.push_back(index);
    std::vector<PagePlan> pages;
    do {
        const double height = pages.empty() ? frame.firstHeight : frame.height;
        const PrintBlockQueue before = queue;
        pages.push_back(fillPage(blocks, queue, frame.columns, height));
        if (queue.empty())
            pages.back() = fillLastPage(blocks, before, frame.columns, height);
    } while (!queue.empty());
    return pages;
}

} // namespace adoube
