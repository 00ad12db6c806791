#pragma once

#include "game/game.h"
#include "text/notation.h"

#include <QStringList>

#include <unordered_map>

namespace adoube {

QString glyphText(Nag nag);
/// "12." or "12…"
QString moveNumberText(const Position& before);

/// Writes the moves of one game as the window shows them. The game must not change while it is in use.
class MoveFormatter {
public:
    MoveFormatter(const Game& game, Notation notation) : game_(game), notation_(notation) {}

    Notation notation() const { return notation_; }

    /// With its glyphs.
    QString move(NodeId id) const;
    /// "12… Rd8"
    QString numberedMove(NodeId id) const;
    /// A move that could be played at that node.
    QString move(NodeId from, Move move) const;
    /// "12… Rd8", "13. Rxd7", "Rxd7": a text for each move but a pass, with no line break after its number.
    QStringList line(NodeId from, std::span<const Move> moves) const;

    /// Whether each move in running text needs its number. Without one, two sentences would run together.
    bool numbersEveryMove() const { return notation_ == Notation::Prose; }

private:
    QString write(const Position& before, const Origins& origins, Move move) const;
    const Origins& originsAfter(NodeId id) const;

    const Game& game_;
    Notation notation_;
    /// So that a whole game is written in one pass.
    mutable std::unordered_map<NodeId, Origins> origins_;
};

} // namespace adoube
