#pragma once

#include "oldbooks/cell.h"

namespace adoube::books {

/// Where moves run down the left of the page and go on at the top right, puts them in order and returns true.
bool joinColumns(const Page& page, std::vector<Cell>& cells);

} // namespace adoube::books
