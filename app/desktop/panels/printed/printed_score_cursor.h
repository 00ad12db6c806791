#pragma once

#include "document/document.h"

namespace adoube {

/// Holds the printed score (the text of a game as an old book prints it) of a document's current game, and
/// tracks which move of it the user is at. PrintedTextView and DoubtPanel share one, which SidePane owns. A
/// ply here is a zero-based index into the main line, so ply 0 is the first move.
class PrintedScoreCursor : public QObject {
    Q_OBJECT

public:
    explicit PrintedScoreCursor(Document& document);

    /// Returns the printed score, or none if the current game is not from a book or has been edited.
    const std::optional<PrintedScore>& score() const { return score_; }
    /// Returns the ply of the current move, or none at the start of the game or in a variation. After
    /// goToPly() it may be beyond the game's last move, at text that could not be read.
    std::optional<int> ply() const { return ply_; }
    /// Returns the node after the move at this ply. A negative ply gives the root, and one beyond the game's
    /// last move gives the last node.
    NodeId nodeAfter(int ply) const;

    /// Makes this the current ply, and moves the document's cursor to nodeAfter(ply).
    void goToPly(int ply);
    /// Settles the doubt at this ply by choosing `move`, and reads the rest of the score again. This is one
    /// undo step.
    void settle(int ply, Move move);

signals:
    /// Emitted when score() has been replaced because the document's game changed. If there is a score,
    /// plyChanged() follows.
    void scoreChanged();
    /// Emitted when ply() may have changed.
    void plyChanged();

private:
    Document& document_;
    std::optional<PrintedScore> score_;
    /// The nodes of the game's main line.
    std::vector<NodeId> line_;
    std::optional<int> ply_;
};

} // namespace adoube
