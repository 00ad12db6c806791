#include "panels/output/pagination.h"

#include <deque>

namespace adoube {
namespace {

using SlugQueue = std::deque<std::size_t>;

void fillColumn(const std::vector<Slug>& slugs, SlugQueue& queue, int column, double height, PagePlan& page) {
    SlugQueue waiting;
    double filled = 0;
    while (!queue.empty()) {
        const Slug& slug = slugs[queue.front()];
        const double top = filled > 0 ? filled + slug.spaceAbove : 0;
        // An empty column takes anything, or a slug taller than the page would never be placed.
        const bool fits = filled == 0 || top + slug.height <= height;
        if (slug.floats && !fits && waiting.empty()) {
            waiting.push_back(queue.front());
        } else if (fits && (!slug.floats || waiting.empty())) {
            page.push_back({queue.front(), column, top});
            filled = top + slug.height;
        } else {
            break;
        }
        queue.pop_front();
    }
    queue.insert(queue.begin(), waiting.begin(), waiting.end());
}

PagePlan fillPage(const std::vector<Slug>& slugs, SlugQueue& queue, int columns, double height) {
    PagePlan page;
    for (int column = 0; column < columns; ++column)
        fillColumn(slugs, queue, column, height, page);
    return page;
}

/// In the shortest columns that hold it all.
PagePlan fillLastPage(const std::vector<Slug>& slugs, const SlugQueue& all, int columns, double height) {
    constexpr int trials = 100;
    for (int trial = 1;; ++trial) {
        SlugQueue queue = all;
        PagePlan page = fillPage(slugs, queue, columns, trial < trials ? height * trial / trials : height);
        if (queue.empty())
            return page;
    }
}

} // namespace

std::vector<PagePlan> paginate(const std::vector<Slug>& slugs, const PageFrame& frame) {
    SlugQueue queue;
    for (std::size_t index = 0; index < slugs.size(); ++index)
        queue.push_back(index);
    std::vector<PagePlan> pages;
    do {
        const double height = pages.empty() ? frame.firstHeight : frame.height;
        const SlugQueue before = queue;
        pages.push_back(fillPage(slugs, queue, frame.columns, height));
        if (queue.empty())
            pages.back() = fillLastPage(slugs, before, frame.columns, height);
    } while (!queue.empty());
    return pages;
}

} // namespace adoube
