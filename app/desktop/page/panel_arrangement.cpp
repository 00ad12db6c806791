#include "page/panel_arrangement.h"

#include "look/parts.h"

#include <algorithm>

namespace adoube {
namespace {

/// Keeps only the panels that are shown, and the groups that still have one.
std::vector<PanelGroup> shownGroups(std::vector<PanelGroup> groups, const std::set<Panel>& shown) {
    for (PanelGroup& group : groups)
        std::erase_if(group.panels, [&shown](Panel panel) { return !shown.contains(panel); });
    std::erase_if(groups, [](const PanelGroup& group) { return group.panels.empty(); });
    return groups;
}

/// Returns the groups that do not belong in the column of the moves, the most important first.
std::vector<PanelGroup> outerGroups(const std::set<Panel>& shown) {
    using enum Panel;
    const bool hasList = shown.contains(Games);
    return shownGroups({{hasList ? std::vector{Games, Problems} : std::vector<Panel>(), 44 * grid},
                        {hasList ? std::vector{Doubts} : std::vector{Doubts, Problems}, 32 * grid},
                        {{Review}, 35 * grid},
                        {{Explorer, Tablebase, Likely}, 34 * grid},
                        {{Terms, Notes}, 26 * grid}},
                       shown);
}

/// Turns the last groups into tabs of one, until the column fits its height or only two are left.
std::vector<PanelGroup> folded(std::vector<PanelGroup> groups, int height) {
    std::vector<PanelGroup> column;
    for (PanelGroup& group : groups) {
        height -= group.height;
        if (height >= 0 || column.size() < 2)
            column.push_back(std::move(group));
        else
            column.back().panels.insert(column.back().panels.end(), group.panels.begin(), group.panels.end());
    }
    return column;
}

} // namespace

int usefulColumns(const std::set<Panel>& panels) {
    const std::size_t groups = outerGroups(panels).size();
    if (groups == 0)
        return 1;
    return groups > 1 && panels.contains(Panel::Games) ? 3 : 2;
}

PanelArrangement arrangePanels(const std::set<Panel>& panels, int columns, int height) {
    using enum Panel;
    columns = std::min(columns, usefulColumns(panels));
    if (columns <= 1)
        return {shownGroups({{{Moves}, 50 * grid}, {{allPanels.begin() + 1, allPanels.end()}, 31 * grid}},
                            panels)};

    // The engine needs only its few lines, so the moves get the rest of a tall column.
    constexpr int engineHeight = 28 * grid;
    PanelArrangement arrangement{shownGroups(
        {{{Engine}, engineHeight}, {{Moves}, std::max(2 * engineHeight, height - engineHeight)}}, panels)};
    std::vector<PanelGroup> outer = outerGroups(panels);
    if (columns == 2) {
        arrangement.push_back(folded(std::move(outer), height));
    } else {
        arrangement.push_back(folded({outer.begin() + 1, outer.end()}, height));
        arrangement.push_back({outer.front()});
    }
    return arrangement;
}

} // namespace adoube
