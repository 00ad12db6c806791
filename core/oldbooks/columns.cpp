#include "oldbooks/columns.h"

#include <algorithm>

namespace adoube::books {

bool joinColumns(const Page& page, std::vector<Cell>& cells) {
    std::vector<std::vector<std::size_t>> columns(1);
    std::size_t column = 0;
    int number = 0;
    int lastOnTheLeft = 0;
    int rows = 0;
    int rowsInOrder = 0;
    int jumps = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto printed = cells[i].lead.number;
        if (printed && (i == 0 || page[cells[i].begin].startsLine())) {
            column = 0;
            ++rows;
            rowsInOrder += *printed == lastOnTheLeft + 1 ? 1 : 0;
            lastOnTheLeft = *printed;
        } else if (printed && *printed > number + 1) {
            columns.resize(std::max(columns.size(), ++column + 1));
            ++jumps;
        }
        number = printed.value_or(number);
        columns[column].push_back(i);
    }
    // One jump may be a misprinted number, unless it leads to where the left column ends.
    if (jumps == 0 || 2 * rowsInOrder < rows - 1 ||
        (jumps < 3 && cells[columns[1].front()].lead.number != lastOnTheLeft + 1))
        return false;
    std::vector<Cell> joined;
    for (const auto& indices : columns) {
        for (const std::size_t index : indices)
            joined.push_back(std::move(cells[index]));
    }
    cells = std::move(joined);
    return true;
}

} // namespace adoube::books
