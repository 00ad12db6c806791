#include "oldbooks/plausibility.h"

namespace adoube::oldbooks {
namespace {

/// Returns the most, in pawns, that the side to move gains by one capture, allowing for a recapture.
int bestCapture(const Position& position) {
    const Board& board = position.board();
    const Color them = opposite(position.turn());
    int best = 0;
    for (const Square target : board.pieces(them)) {
        const bool isDefended = board.attackers(them, target).any();
        for (const Square attacker : board.attackers(position.turn(), target)) {
            const Role role = board.roleAt(attacker);
            if (!isDefended || role != Role::King)
                best = std::max(best,
                                valueInPawns[board.roleAt(target)] - (isDefended ? valueInPawns[role] : 0));
        }
    }
    return best;
}

} // namespace

int plausibilityOf(const descriptive::MoveContext& context, Move move) {
    constexpr int mateValue = 100;
    if (descriptive::checkGivenBy(context.position, move) == descriptive::CheckMark::Mate)
        return mateValue;
    const auto victim = context.position.capturedBy(move);
    const int gain =
        (victim ? valueInPawns[*victim] : 0) + valueInPawns[move.promotion().value_or(Role::King)];
    const bool retakes = victim && move.to() == context.last.to();
    return 2 * (gain - bestCapture(context.position.after(move))) + (retakes ? 1 : 0);
}

} // namespace adoube::oldbooks
