#pragma once

#include <cstddef>
#include <vector>

namespace adoube {

/// What a column cannot break: a line or two, or a diagram.
struct Slug {
    double height = 0;
    double spaceAbove = 0; ///< dropped at the head of a column
    bool floats = false;   ///< may wait for the next column while the text fills this one
};

struct SlugPlace {
    std::size_t slug = 0;
    int column = 0;
    double top = 0;
};

struct PageFrame {
    int columns = 1;
    double firstHeight = 0; ///< what the heading leaves
    double height = 0;
};

using PagePlan = std::vector<SlugPlace>;

/// Places every slug once, on at least one page. The last page's columns end as nearly level as they can.
std::vector<PagePlan> paginate(const std::vector<Slug>& slugs, const PageFrame& frame);

} // namespace adoube
