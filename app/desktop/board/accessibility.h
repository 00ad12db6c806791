#pragma once

#include <QAccessible>

#include <memory>
#include <vector>

namespace adoube {

class BoardView;
struct BoardFrame;

/// Shows every BoardView to screen readers as 64 named squares, a1 first. May be called again.
void installBoardAccessibility();

using AccessibleEvents = std::vector<std::unique_ptr<QAccessibleEvent>>;

/// What tells a screen reader how the view's frame differs from the previous one.
AccessibleEvents accessibleEventsSince(const BoardFrame& previous, BoardView& view);

} // namespace adoube
