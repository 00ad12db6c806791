#include "review/review.h"

#include "game/laws.h"
#include "game/odds.h"

#include <algorithm>

namespace adoube {

std::vector<NodeId> reviewedNodes(const Game& game) {
    std::vector<NodeId> nodes = game.mainLine();
    nodes.insert(nodes.begin(), NodeId::Root);
    return nodes;
}

std::size_t unjudgedPlies(const Game& game) {
    const std::vector<NodeId> line = game.mainLine();
    std::size_t plies = !line.empty() && game.move(line.front()).isPass() ? 1 : 0;
    while (plies + 1 < line.size() && game.move(line[plies + 1]).isPass())
        plies += 2;
    return plies;
}

std::optional<Score> finalScore(const Game& game, NodeId id) {
    const Position& position = game.position(id);
    if (position.isShatranj()) {
        const auto outcome = shatranjOutcome(position);
        if (!outcome)
            return std::nullopt;
        return outcome->result == Result::Draw
                   ? Score()
                   : Score::mate(outcome->result == Result::WhiteWins ? Color::White : Color::Black, 0);
    }
    const HouseRules rules = houseRulesAt(game, id);
    if (rules.hasLostCappedPiece())
        return Score::mate(opposite(rules.condition->giver), 0);
    if (!rules.permittedMoves(position).empty())
        return std::nullopt;
    const auto winner = rules.winnerWithoutMoves(position);
    return winner ? Score::mate(*winner, 0) : Score();
}

Judge judgeFor(const Game& game, std::span<const Score> scores) {
    if (!recogniseOdds(game))
        return {};
    // An engine's score for a lopsided start varies by whole pawns, so the median of the first five is used.
    std::vector first(scores.begin(), scores.begin() + std::min<std::ptrdiff_t>(5, std::ssize(scores)));
    std::ranges::sort(first, {}, [](const Score& score) { return score.centipawnsFor(Color::White); });
    return Judge(first[first.size() / 2]);
}

std::vector<Critique> critiquesOf(const Game& game, std::span<const PositionEval> evals) {
    // At half an inaccuracy, the engine is taken to agree that a move is worse.
    constexpr double noticeableLoss = 2.5;
    constexpr std::ptrdiff_t longestLine = 8;
    const std::vector<NodeId> nodes = reviewedNodes(game);
    const std::size_t first = unjudgedPlies(game);
    std::vector<Score> scores;
    std::ranges::transform(evals.subspan(first), std::back_inserter(scores), &PositionEval::score);
    const Judge judge = judgeFor(game, scores);
    const bool isAtOdds = recogniseOdds(game).has_value();
    std::vector<Critique> critiques;
    for (std::size_t ply = first; ply + 1 < nodes.size(); ++ply) {
        const Position& position = game.position(nodes[ply]);
        const Move move = game.move(nodes[ply + 1]);
        const PositionEval& before = evals[ply];
        const PositionEval& after = evals[ply + 1];
        if (move.isPass() || before.line.empty() || before.line.front() == move)
            continue;
        Critique critique{nodes[ply + 1], judge.verdict(position.turn(), before.score, after.score),
                          explain(position, move, before, after, houseRulesAt(game, nodes[ply]))};
        critique.explanation.ruleset = position.ruleset();
        const double loss = judge.loss(position.turn(), before.score, after.score);
        // Far from level, Stockfish values a whole piece at under a pawn. So in odds games the material lost
        // is counted too.
        if (isAtOdds && loss >= noticeableLoss && critique.explanation.pawnsLost >= 2)
            critique.verdict = std::max(
                critique.verdict, critique.explanation.pawnsLost > 2 ? Verdict::Blunder : Verdict::Mistake);
        const bool isPositional = critique.explanation.flaw >= Flaw::LetsWinSlip;
        if (isPositional && loss >= noticeableLoss)
            critique.principle = neglectedPrinciple(position, move, before.line.front());
        critique.betterLine.assign(before.line.begin(),
                                   before.line.begin() + std::min(longestLine, std::ssize(before.line)));
        if (critique.verdict != Verdict::Sound || critique.principle)
            critiques.push_back(std::move(critique));
    }
    return critiques;
}

} // namespace adoube
