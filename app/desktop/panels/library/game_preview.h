#pragma once

#include "library/collection_index.h"
#include "settings/settings.h"

#include <QFrame>

class QLabel;

namespace adoube {

class BoardView;

/// A small board on which a listed game can be looked through, straight from the index.
class GamePreview : public QFrame {
    Q_OBJECT

public:
    explicit GamePreview(const Settings& settings);

    void showGame(const IndexedGame& game, std::size_t ply);
    /// Puts the men of a diagram without kings on the board, if the tags give one.
    void showDiagram(const Tags& tags);
    void clear();
    void step(int plies);

signals:
    void openRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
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
