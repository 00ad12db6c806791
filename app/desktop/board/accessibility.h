#pragma once

#include <QAccessible>

#include <memory>
#include <vector>

namespace adoube {

class BoardView;
struct BoardFrame;

/// Makes every BoardView appear to screen readers as a group of 64 named buttons, one for each square,
/// starting with a1. Calling it more than once does no harm.
void installBoardAccessibility();

using AccessibleEvents = std::vector<std::unique_ptr<QAccessibleEvent>>;

/// Returns the events that tell a screen reader what has changed between `previous` and the view's current
/// frame: the pieces, the promotion picker, the selection and the keyboard cursor. The caller sends them.
AccessibleEvents accessibleEventsSince(const BoardFrame& previous, BoardView& view);

} // namespace adoube
