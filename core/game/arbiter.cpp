#include "game/arbiter.h"

#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube {

Arbiter::Arbiter(const Game& game) : odds_(recogniseOdds(game)) {
    // A file may begin after the free moves, and then none is left to make.
    if (odds_ && odds_->headStart > 1 && game.start().board() == startOf(*odds_).board() &&
        game.start().turn() == odds_->receiver())
        freePlies_ = 2 * static_cast<std::size_t>(odds_->headStart) - 1;
}

bool Arbiter::isFreeMove(const Game& game, NodeId id) const {
    return freePlies_ > 0 && game.position(id).turn() == odds_->receiver() &&
           game.pathTo(id).size() < freePlies_;
}

bool Arbiter::mustPass(const Game& game, NodeId id) const {
    const Position& position = game.position(id);
    return freePlies_ > 0 && position.turn() == odds_->giver && game.pathTo(id).size() < freePlies_ &&
           !position.inCheck();
}

MoveList Arbiter::allowedMoves(const Game& game, NodeId id) const {
    MoveList allowed;
    if (mustPass(game, id))
        return allowed;
    const Bitboard reach = isFreeMove(game, id) ? ownHalf(odds_->receiver()) : wholeBoard;
    for (const Move move : legalMoves(game.position(id))) {
        if (reach.contains(move.to()))
            allowed.push_back(move);
    }
    return allowed;
}

Move Arbiter::customaryFreeMove(const Game& game, NodeId id) const {
    using enum Square;
    assert(isFreeMove(game, id));
    const MoveList allowed = allowedMoves(game, id);
    const Color receiver = odds_->receiver();
    for (const Move customary : {Move(E2, E4), Move(D2, D4), Move(F1, D3), Move(G1, F3), Move(B1, C3)}) {
        const Move move(relativeSquare(receiver, customary.from()), relativeSquare(receiver, customary.to()));
        if (std::ranges::find(allowed, move) != allowed.end())
            return move;
    }
    return allowed[0];
}

Outcome Arbiter::judge(Outcome outcome) const {
    if (odds_ && odds_->kind == OddsKind::Draw && outcome.result == Result::Draw)
        outcome.result = winFor(odds_->receiver());
    return outcome;
}

} // namespace adoube
