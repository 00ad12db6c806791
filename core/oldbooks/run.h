#pragma once

#include "oldbooks/cell.h"

namespace adoube::books {

/// The moves from `index` up to the next prose or paragraph, whatever their numbers. Brackets and a few words
/// within a row are kept as remarks.
std::vector<Cell> runAt(const Page& page, std::size_t index);

} // namespace adoube::books
