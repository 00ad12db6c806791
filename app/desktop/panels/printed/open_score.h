#pragma once

#include "document/document.h"

namespace adoube {

/// The printed score of a document's game, if it has one, and the place in it that the reader has come to.
class OpenScore : public QObject {
    Q_OBJECT

public:
    explicit OpenScore(Document& document);

    const std::optional<PrintedScore>& score() const { return score_; }
    /// None at the start. It is the ply of the cursor, or of a phrase beyond it that could not be read.
    std::optional<int> ply() const { return ply_; }
    /// The end of the game, for a ply that it stops short of.
    NodeId nodeAfter(int ply) const;

    void visit(int ply);
    /// One step of undo.
    void settle(int ply, Move move);

signals:
    /// moved() follows.
    void reread();
    void moved();

private:
    Document& document_;
    std::optional<PrintedScore> score_;
    std::vector<NodeId> line_;
    std::optional<int> ply_;
};

} // namespace adoube
