#pragma once

namespace adoube {

class BoardView;
struct BoardFrame;

/// Shows every BoardView to screen readers as 64 named squares, a1 first. May be called again.
void installBoardAccessibility();

/// Tells screen readers how the view's frame differs from the previous one.
void announceChanges(BoardView& view, const BoardFrame& previous);

} // namespace adoube
