#pragma once

#include "library/collection_index.h"
#include "settings/settings.h"

#include <QFrame>

class QLabel;

namespace adoube {

class BoardView;

/// A small board in the game browser on which the user can step through a game without opening it. The moves
/// come from the file's index, so no PGN is parsed.
class GamePreview : public QFrame {
    Q_OBJECT

public:
    explicit GamePreview(const Settings& settings);

    /// Shows the game at the position after `ply` half-moves.
    void showGame(const IndexedGame& game, std::size_t ply);
    /// Shows the diagram that these tags hold, if any. Call it after showGame() for an unplayable position,
    /// such as one without kings, because the index does not hold its pieces.
    void showDiagram(const Tags& tags);
    /// Blanks the preview until the next showGame().
    void clear();
    /// Goes one half-move forward if `plies` is positive, and otherwise one back.
    void step(int plies);

signals:
    /// Emitted when the user clicks the button that opens the game.
    void openRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Makes the board as large as the text below it allows.
    void fitBoard();
    void showCursor();

    const Settings& settings_;
    Game game_;
    NodeId cursor_ = NodeId::Root;
    QWidget* contents_;
    BoardView* board_;
    QLabel* move_;
    QLabel* title_;
    QLabel* detail_;
};

} // namespace adoube
