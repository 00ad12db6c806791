#pragma once

#include "page/panel.h"

#include <set>
#include <vector>

namespace adoube {

/// Panels that share one place on the screen, as tabs.
struct PanelGroup {
    std::vector<Panel> panels;
    /// The height that it wants, in logical pixels. The groups of a column share its height in these
    /// proportions.
    int height = 0;
};

/// The groups of each column, from the board outwards and from the top down.
using PanelArrangement = std::vector<std::vector<PanelGroup>>;

/// Returns how many columns these panels can make use of, from 1 to 3.
int usefulColumns(const std::set<Panel>& panels);

/// Gives every panel a place in at most that many columns. Those for which the height has no room become tabs
/// of one group. `panels` must include the moves, which always stand alone.
PanelArrangement arrangePanels(const std::set<Panel>& panels, int columns, int height);

} // namespace adoube
