#include "motifs/line.h"

#include "motifs/captures.h"

#include <algorithm>

namespace adoube {

std::vector<PlacedPiece> piecesOn(const Board& board, Bitboard squares) {
    std::vector<PlacedPiece> pieces;
    for (const Square square : squares)
        pieces.push_back({board.roleAt(square), square});
    std::ranges::stable_sort(pieces, std::greater(), [&](PlacedPiece piece) {
        return std::pair(piece.role == Role::King, board.valueOf(piece.role));
    });
    return pieces;
}

MaterialChange MaterialChange::between(const Board& before, const Board& after, Color side) {
    MaterialChange change;
    ByRole<int> gains;
    for (const Role role : allRoles) {
        const auto lead = [&](const Board& board) {
            return board.pieces(side, role).count() - board.pieces(opposite(side), role).count();
        };
        gains[role] = lead(after) - lead(before);
        change.worth += gains[role] * before.valueOf(role);
    }
    if (!before.isShatranj() && gains[Role::Knight] * gains[Role::Bishop] < 0) {
        const int minors = gains[Role::Knight] + gains[Role::Bishop];
        const Role left = (minors > 0) == (gains[Role::Knight] > 0) ? Role::Knight : Role::Bishop;
        gains[Role::Knight] = gains[Role::Bishop] = 0;
        gains[left] = minors;
    }
    auto roles = allRoles;
    std::ranges::stable_sort(roles, std::greater(), [&](Role role) { return before.valueOf(role); });
    for (const Role role : roles) {
        std::vector<Role>& list = gains[role] > 0 ? change.won : change.lost;
        list.insert(list.end(), static_cast<std::size_t>(std::abs(gains[role])), role);
    }
    return change;
}

bool MaterialChange::winsExchange() const {
    return worth > 0 && worth <= 3 && !lost.empty() && won.front() == Role::Rook &&
           (lost.front() == Role::Knight || lost.front() == Role::Bishop);
}

Line::Line(const Position& start, std::span<const Move> moves)
    : moves_(moves.begin(), moves.end()), positions_{start} {
    for (const Move move : moves)
        positions_.push_back(positions_.back().after(move));
}

Line Line::part(std::size_t begin, std::size_t end) const {
    return {at(begin), std::span(moves_).first(std::min(end, size())).subspan(begin)};
}

Square Line::earlierSquare(Square square, std::size_t ply, std::size_t earlier) const {
    for (; ply > earlier; --ply) {
        const Move last = moves_[ply - 1];
        if (!last.isPass() && last.landing() == square)
            square = last.from();
        else if (last.isCastling() && last.castledRookSquare() == square)
            square = last.to();
    }
    return square;
}

std::size_t Line::endOfExchange(std::size_t ply) const {
    std::size_t end = ply + 1;
    while (end < size() && at(end).capturedBy(move(end)) && move(end).to() == move(ply).to())
        ++end;
    return end;
}

bool Line::isQuietAt(std::size_t ply) const {
    if (ply < size())
        return !at(ply).inCheck() && !at(ply).capturedBy(move(ply)) && !move(ply).promotion() &&
               !at(ply + 1).inCheck();

    // A line may be cut off between a capture and the recapture.
    return ply == 0 || !piecesEnPrise(at(ply), opposite(at(ply).turn())).contains(move(ply - 1).to());
}

std::size_t Line::settledLength() const {
    // The far end of an engine's line is hardly searched, and has little to do with its first move.
    constexpr std::size_t leastPlies = 4;
    constexpr std::size_t mostPlies = 10;
    std::vector<std::size_t> quiet;
    for (std::size_t ply = 0; ply <= size() && (quiet.empty() || quiet.back() < mostPlies); ++ply) {
        if (isQuietAt(ply))
            quiet.push_back(ply);
    }
    if (quiet.empty())
        return 0;
    const auto worthAt = [this](std::size_t ply) { return materialAt(ply, Color::White).worth; };
    const int last = worthAt(quiet.back());

    // A single pawn that falls late in the line is not put down to its first move, unless it is only won
    // back.
    const auto isSettled = [&](std::size_t ply) {
        const int worth = worthAt(ply);
        const bool staysWon = worth * last >= 0 && std::abs(last) >= std::abs(worth);
        return ply >= leastPlies && staysWon && std::abs(last - worth) < 2;
    };
    const auto found = std::ranges::find_if(quiet, isSettled);
    return found == quiet.end() ? quiet.back() : *found;
}

int checksIn(const Line& line, Color checked) {
    int checks = 0;
    for (std::size_t ply = 1; ply <= line.size(); ++ply)
        checks += line.at(ply).turn() == checked && line.at(ply).inCheck() ? 1 : 0;
    return checks;
}

} // namespace adoube
