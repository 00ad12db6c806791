#include "page/panel.h"

namespace adoube {

PanelLabel PanelLabel::of(Panel panel) {
    switch (panel) {
    case Panel::Moves: break;
    case Panel::Games: return {tr("Game list"), "games", "list"};
    case Panel::Explorer: return {tr("Explorer"), "explorer", "branch"};
    case Panel::Tablebase: return {tr("Tablebase"), "tablebase", "table"};
    case Panel::Likely: return {tr("People"), "people", "person"};
    case Panel::Notes: return {tr("Notes"), "notes", "edit"};
    case Panel::Engine: return {tr("Engine"), "engine", "engine"};
    case Panel::Terms: return {tr("Terms"), "terms", "info"};
    case Panel::Review: return {tr("Review"), "review", "check"};
    case Panel::Problems: return {tr("Problems"), "problems", "warning", false};
    case Panel::Doubts: return {tr("Unclear moves"), "doubts", "search", false};
    }
    return {tr("Moves"), "moves", "list", false};
}

} // namespace adoube
