#pragma once

#include "game/game.h"

#include <QString>

#include <span>

/// How the window writes moves.
namespace adoube {

QString glyphText(Nag nag);
QString moveText(const Position& before, Move move);
/// With its glyphs.
QString moveText(const Game& game, NodeId id);
/// "12." or "12…"
QString moveNumberText(const Position& before);
/// "12… Rd8"
QString numberedMoveText(const Game& game, NodeId id);
/// "12… Rd8 13. Rxd7", with no line break between a number and its move.
QString lineText(Position from, std::span<const Move> moves);

} // namespace adoube
