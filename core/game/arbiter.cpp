#include "game/arbiter.h"

#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube {

Arbiter::Arbiter(const Game& game) : odds_(recogniseOdds(game)), laws_(lawsOf(game)) {
    // A file may begin after the free moves, and then none is left to make.
    if (odds_ && odds_->headStart > 1 && game.start().board() == startOf(*odds_).board() &&
        game.start().turn() == odds_->receiver())
        freePlies_ = 2 * static_cast<std::size_t>(odds_->headStart) - 1;
}

std::optional<Color> Arbiter::giver() const {
    if (odds_)
        return odds_->giver;
    return laws_.condition ? std::optional(laws_.condition->giver) : std::nullopt;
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
    const HouseRules rules = houseRulesAt(game, id);
    for (const Move move : legalMoves(game.position(id))) {
        if (reach.contains(move.to()) && rules.permits(game.position(id), move))
            allowed.push_back(move);
    }
    return allowed;
}

std::optional<Move> Arbiter::customaryMove(const Game& game, NodeId id) const {
    using enum Square;
    if (mustPass(game, id))
        return Move::pass();
    if (!isFreeMove(game, id))
        return std::nullopt;
    const MoveList allowed = allowedMoves(game, id);
    const Color receiver = odds_->receiver();
    for (const Move customary : {Move(E2, E4), Move(D2, D4), Move(F1, D3), Move(G1, F3), Move(B1, C3)}) {
        const Move move(relativeSquare(receiver, customary.from()), relativeSquare(receiver, customary.to()));
        if (std::ranges::find(allowed, move) != allowed.end())
            return move;
    }
    return allowed[0];
}

std::optional<Outcome> Arbiter::outcomeAt(const Game& game, NodeId id) const {
    const Position& position = game.position(id);
    if (position.isShatranj())
        return automaticOutcome(game.history(id));
    const HouseRules rules = houseRulesAt(game, id);
    if (rules.hasLostCappedPiece())
        return Outcome{winFor(opposite(rules.condition->giver)), EndReason::CappedPieceTaken};
    if (rules.permittedMoves(position).empty()) {
        const auto winner = rules.winnerWithoutMoves(position);
        if (!position.inCheck())
            return judge({Result::Draw, EndReason::Stalemate});
        return Outcome{winFor(*winner),
                       winner == position.turn() ? EndReason::WrongMate : EndReason::Checkmate};
    }
    const History history = game.history(id);
    auto ending = automaticOutcome(history);
    const auto demand = demandOf(game);
    const auto movesLeft = demand ? demand->movesLeft(game, id) : std::nullopt;
    if (ending && ending->reason == EndReason::SeventyFiveMoves && (rules.condition || movesLeft))
        ending = history.occurrences() >= 5 ? std::optional(Outcome{Result::Draw, EndReason::Fivefold})
                                            : std::nullopt;
    if (!ending && movesLeft == 0)
        ending = {Result::Draw, EndReason::DemandUnmet};
    return ending ? std::optional(judge(*ending)) : std::nullopt;
}

std::vector<EndReason> Arbiter::claimableDraws(const History& history) const {
    if (!laws_.condition && laws_.code == LawCode::Modern)
        return adoube::claimableDraws(history);
    return history.occurrences() >= 3 ? std::vector{EndReason::Threefold} : std::vector<EndReason>();
}

bool Arbiter::mayDemandMate(const Game& game, Color side) const {
    const Board& board = game.position(game.endOfLine()).board();
    return laws_.code == LawCode::Club && !laws_.condition && !demandOf(game) &&
           board.material(side) < board.material(opposite(side));
}

Outcome Arbiter::judge(Outcome outcome) const {
    if (outcome.result == Result::Draw && (laws_.condition || (odds_ && odds_->kind == OddsKind::Draw)))
        outcome.result = winFor(opposite(*giver()));
    return outcome;
}

} // namespace adoube
