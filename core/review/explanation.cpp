#include "review/explanation.h"

#include "motifs/captures.h"
#include "motifs/tactics.h"
#include "rules/legal_moves.h"
#include <algorithm>

namespace adoube {
namespace {

/// The position once the captures and checks at the start of a line are over. Later captures have little to
/// do with the line's first move.
Position whenQuiet(Position position, std::span<const Move> line) {
    constexpr std::size_t leastPlies = 4;
    Position quiet = position;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const Move move = line[ply];
        if (!position.capturedBy(move) && !move.promotion() && !position.inCheck() &&
            !position.after(move).inCheck()) {
            quiet = position;
            if (ply >= leastPlies)
                return quiet;
        }
        position.play(move);
    }
    // A line may be cut off between a capture and the recapture.
    const bool recaptureIsDue =
        !line.empty() && piecesEnPrise(position, opposite(position.turn())).contains(line.back().to());
    return recaptureIsDue ? quiet : position;
}

/// How many more pieces of each kind a side has lost than it has captured. In chess, knights and bishops
/// cancel out.
class Losses {
public:
    Losses(Color side, const Board& before, const Board& after) {
        std::ranges::stable_sort(rolesByValue_, {}, [&](Role role) { return before.valueOf(role); });
        for (const Role role : allRoles) {
            const auto lead = [&](const Board& board) {
                return board.pieces(side, role).count() - board.pieces(opposite(side), role).count();
            };
            counts_[role] = lead(before) - lead(after);
            worth_ += counts_[role] * before.valueOf(role);
        }
        if (!before.isShatranj() && counts_[Role::Knight] * counts_[Role::Bishop] < 0) {
            const int minors = counts_[Role::Knight] + counts_[Role::Bishop];
            const Role left = (minors > 0) == (counts_[Role::Knight] > 0) ? Role::Knight : Role::Bishop;
            counts_[Role::Knight] = counts_[Role::Bishop] = 0;
            counts_[left] = minors;
        }
    }

    int worth() const { return worth_; }
    std::vector<Role> lost() const { return listed(1); }
    std::vector<Role> taken() const { return listed(-1); }

private:
    /// Lists the pieces lost (sign 1) or captured (sign -1), the most valuable last.
    std::vector<Role> listed(int sign) const {
        std::vector<Role> pieces;
        for (const Role role : rolesByValue_)
            pieces.insert(pieces.end(), static_cast<std::size_t>(std::max(0, sign * counts_[role])), role);
        return pieces;
    }

    std::array<Role, allRoles.size()> rolesByValue_ = allRoles;
    ByRole<int> counts_;
    int worth_ = 0;
};

Explanation explainLoss(const Position& position, Move move, Move reply, const Losses& losses) {
    const Position after = position.after(move);
    const auto victim = after.capturedBy(reply);
    const std::vector<Role> lost = losses.lost();
    const std::vector<Role> taken = losses.taken();
    const auto isMinor = [](Role role) { return role == Role::Knight || role == Role::Bishop; };
    if (lost.back() == Role::Rook && losses.worth() <= 3 && !taken.empty() && isMinor(taken.back()))
        return {Flaw::LosesExchange};
    const bool isRecapture = position.capturedBy(move) && reply.to() == move.to();
    if (victim && !isRecapture && gainBy(after, reply) > 0 &&
        after.board().valueOf(*victim) >= after.board().valueOf(lost.back()))
        return {.flaw = Flaw::LeavesEnPrise, .piece = *victim};
    if (const Position forked = after.after(reply);
        lost.back() != Role::Pawn && forkedBy(forked, reply.landing()).any())
        return {.flaw = Flaw::AllowsFork, .piece = forked.board().roleAt(reply.landing())};
    if (lost.size() == 1 && taken.size() <= 1)
        return {.flaw = Flaw::LosesPiece,
                .piece = lost.back(),
                .compensation = taken.empty() ? std::nullopt : std::optional(taken.back())};
    return {Flaw::LosesMaterial};
}

Flaw positionalFlaw(int before, int after) {
    constexpr int winning = 300;
    constexpr int better = 80;
    if (before > -better && after <= -better)
        return Flaw::TurnsWorse;
    if (before >= winning && after < winning / 2)
        return Flaw::LetsWinSlip;
    return before >= better && after < better / 2 ? Flaw::LetsAdvantageSlip : Flaw::GivesGround;
}

} // namespace

Explanation explain(const Position& position, Move move, const PositionEval& before,
                    const PositionEval& after, const HouseRules& rules) {
    const Color mover = position.turn();
    const Position next = position.after(move);
    if (rules.after(position, move).permittedMoves(next).empty() && !next.inCheck() && !next.isShatranj())
        return {Flaw::Stalemates};
    // The engine reports any win by the receiver as a mate, though the receiver may also win by taking the
    // capped piece, or by being mated in the wrong way.
    const auto isWonByReceiver = [&rules](const PositionEval& eval) {
        const auto mate = eval.score.forcedMate();
        return rules.condition && mate && mate->winner != rules.condition->giver;
    };
    if (isWonByReceiver(after) && mover == rules.condition->giver)
        return {Flaw::FailsCondition};
    if (const auto mate = after.score.forcedMate(); mate && mate->winner != mover)
        return {Flaw::AllowsMate, mate->moves};
    if (const auto mate = before.score.forcedMate(); mate && mate->winner == mover)
        return isWonByReceiver(before) ? Explanation{Flaw::MissesWin}
                                       : Explanation{Flaw::MissesMate, mate->moves};

    const Losses played(mover, position.board(), whenQuiet(next, after.line).board());
    const Losses best(mover, position.board(), whenQuiet(position, before.line).board());
    if (played.worth() > std::max(0, best.worth()) && !after.line.empty()) {
        Explanation explanation = explainLoss(position, move, after.line.front(), played);
        explanation.pawnsLost = played.worth();
        return explanation;
    }
    if (best.worth() < std::min(0, played.worth()))
        return {Flaw::MissesMaterial};
    return {positionalFlaw(before.score.centipawnsFor(mover), after.score.centipawnsFor(mover))};
}

std::optional<OpeningPrinciple> neglectedPrinciple(const Position& position, Move played, Move better) {
    constexpr int lastOpeningMove = 15;
    const Board& board = position.board();
    const Bitboard undeveloped = (board.pieces(Role::Knight) | board.pieces(Role::Bishop)) &
                                 board.pieces(position.turn()) & homeRank(position.turn());
    const auto develops = [&](Move move) { return undeveloped.contains(move.from()); };
    // A capture or an answer to check is made for its own reasons.
    const bool isTactical = position.capturedBy(better) || position.inCheck();
    if (position.isShatranj() || position.moveNumber() > lastOpeningMove || isTactical || played.isCastling())
        return std::nullopt;
    if (better.isCastling())
        return OpeningPrinciple::Castle;
    return develops(better) && !develops(played) ? std::optional(OpeningPrinciple::Develop) : std::nullopt;
}

} // namespace adoube
