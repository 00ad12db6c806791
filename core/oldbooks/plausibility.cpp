#include "oldbooks/plausibility.h"

namespace adoube::books {
namespace {

/// The most that the side to move gains by one capture, allowing for one in return.
int bestCapture(const Position& position) {
    const Board& board = position.board();
    const Color them = opposite(position.turn());
    int best = 0;
    for (const Square prey : board.pieces(them)) {
        const bool isDefended = board.attackers(them, prey).any();
        for (const Square hunter : board.attackers(position.turn(), prey)) {
            const Role role = board.roleAt(hunter);
            if (!isDefended || role != Role::King)
                best = std::max(best, pawnsWorth[board.roleAt(prey)] - (isDefended ? pawnsWorth[role] : 0));
        }
    }
    return best;
}

} // namespace

int plausibilityOf(const descriptive::Scene& scene, Move move) {
    constexpr int worthOfMate = 100;
    if (descriptive::checkGivenBy(scene.position, move) == descriptive::CheckMark::Mate)
        return worthOfMate;
    const auto victim = scene.position.capturedBy(move);
    const int gain = (victim ? pawnsWorth[*victim] : 0) + pawnsWorth[move.promotion().value_or(Role::King)];
    const bool retakes = victim && move.to() == scene.last.to();
    return 2 * (gain - bestCapture(scene.position.after(move))) + (retakes ? 1 : 0);
}

} // namespace adoube::books
