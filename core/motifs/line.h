#pragma once

#include "rules/position.h"

#include <span>
#include <vector>

namespace adoube {

/// A piece on a square. Its colour follows from the context.
struct PlacedPiece {
    Role role = Role::Pawn;
    Square square = Square::A1;

    bool operator==(const PlacedPiece&) const = default;
};

/// The pieces on those squares, the king first and then the most valuable.
std::vector<PlacedPiece> piecesOn(const Board& board, Bitboard squares);

/// What one side has captured and lost between two positions, apart from like pieces that cancel out. In
/// chess, knights and bishops count as alike.
struct MaterialChange {
    /// In both lists the most valuable piece comes first.
    std::vector<Role> won;
    std::vector<Role> lost;
    int worth = 0; ///< The net gain, in pawns.

    static MaterialChange between(const Board& before, const Board& after, Color side);
    /// Whether a rook has been won for a knight or a bishop, give or take a pawn.
    bool winsExchange() const;
};

/// A run of legal moves, such as an engine's principal variation, with the position before each. Plies count
/// from 0.
class Line {
public:
    Line() = default;
    Line(const Position& start, std::span<const Move> moves);

    std::size_t size() const { return moves_.size(); }
    const std::vector<Move>& moves() const { return moves_; }
    Move move(std::size_t ply) const { return moves_[ply]; }
    /// The position before that ply. `ply` may be size(), for the last position.
    const Position& at(std::size_t ply) const { return positions_[ply]; }
    const Board& boardAt(std::size_t ply) const { return at(ply).board(); }
    /// The plies from `begin` up to but not including `end`, which may lie beyond the line.
    Line part(std::size_t begin, std::size_t end) const;

    /// Where the piece that is on `square` before `ply` stood before the `earlier` ply.
    Square earlierSquare(Square square, std::size_t ply, std::size_t earlier) const;
    /// The ply after the run of captures on the square to which that ply moves.
    std::size_t endOfExchange(std::size_t ply) const;
    /// What that side has won by the time of that ply.
    MaterialChange materialAt(std::size_t ply, Color side) const {
        return MaterialChange::between(boardAt(0), boardAt(ply), side);
    }
    /// Whether no capture, promotion or check is under way before that ply.
    bool isQuietAt(std::size_t ply) const;
    /// The number of plies after which the first moves have won or lost whatever they do. It is the first
    /// quiet point at which neither side is about to win material back.
    std::size_t settledLength() const;

private:
    std::vector<Move> moves_;
    std::vector<Position> positions_{Position()};
};

/// How many of the line's moves check that side's king.
int checksIn(const Line& line, Color checked);

} // namespace adoube
