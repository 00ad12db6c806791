#include "panels/printed/printed_score_cursor.h"

namespace adoube {

PrintedScoreCursor::PrintedScoreCursor(Document& document) : document_(document) {
    connect(&document, &Document::gameChanged, this, [this] {
        score_ = document_.record().printed();
        line_ = score_ ? document_.game().mainLine() : std::vector<NodeId>();
        emit scoreChanged();
    });
    connect(&document, &Document::cursorMoved, this, [this] {
        const auto current = std::ranges::find(line_, document_.cursor());
        ply_ =
            current == line_.end() ? std::nullopt : std::optional(static_cast<int>(current - line_.begin()));
        if (score_)
            emit plyChanged();
    });
}

NodeId PrintedScoreCursor::nodeAfter(int ply) const {
    return ply < 0 || line_.empty() ? NodeId::Root
                                    : line_[std::min(static_cast<std::size_t>(ply), line_.size() - 1)];
}

void PrintedScoreCursor::goToPly(int ply) {
    document_.goTo(nodeAfter(ply));
    ply_ = ply;
    emit plyChanged();
}

void PrintedScoreCursor::settle(int ply, Move move) {
    const std::size_t index = document_.gameIndex();
    document_.replaceGames(index, 1, {document_.record().settled(ply, move)}, index);
    goToPly(ply);
}

} // namespace adoube
