#include "review/review.h"

#include "game/laws.h"
#include "game/odds.h"

#include <algorithm>

namespace adoube {
namespace {

/// Far from level, Stockfish values a whole piece at under a pawn. So in odds games the material lost is
/// counted too.
enum class Basis : std::uint8_t { Score, ScoreAndMaterial };

std::optional<Critique> critiqueOf(const JudgedMove& judged, const Judge& judge, Basis basis) {
    // At half an inaccuracy, the engine is taken to agree that a move is worse.
    constexpr double noticeableLoss = 2.5;
    constexpr std::ptrdiff_t longestLine = 8;
    const Color mover = judged.position.turn();
    const std::vector<Move>& line = judged.before.line;
    Critique critique{.verdict = judge.verdict(mover, judged.before.score, judged.after.score),
                      .betterLine = {line.begin(), line.begin() + std::min(longestLine, std::ssize(line))}};
    const bool isNoticeable = judge.loss(mover, judged.before.score, judged.after.score) >= noticeableLoss;
    if (critique.verdict == Verdict::Sound && !isNoticeable) {
        critique.praise = praiseOf(judged);
        return critique.praise ? std::optional(critique) : std::nullopt;
    }
    if (line.front() == judged.move)
        return std::nullopt;

    critique.explanation = explain(judged);
    const auto [cause, lapse] = critique.explanation.kind;
    const int pawnsLost = lapse == Lapse::Allowed ? critique.explanation.material.worth : 0;
    if (basis == Basis::ScoreAndMaterial && isNoticeable && pawnsLost >= 2)
        critique.verdict = std::max(critique.verdict, pawnsLost > 2 ? Verdict::Blunder : Verdict::Mistake);
    if (critique.verdict == Verdict::Sound && cause >= Cause::KingAttack && cause != Cause::Material)
        critique.principle = neglectedPrinciple(judged.position, judged.move, line.front());
    return critique.verdict != Verdict::Sound || critique.principle ? std::optional(critique) : std::nullopt;
}

} // namespace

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

std::vector<Score> judgedScores(const Game& game, std::span<const PositionEval> evals) {
    std::vector<Score> scores;
    std::ranges::transform(evals.subspan(unjudgedPlies(game)), std::back_inserter(scores),
                           &PositionEval::score);
    return scores;
}

Judge judgeFor(const Game& game, std::span<const Score> scores) {
    if (!recogniseOdds(game))
        return {};
    // An engine's score for a lopsided start varies by whole pawns, so the median of the first five is used.
    std::vector first(scores.begin(), scores.begin() + std::min<std::ptrdiff_t>(5, std::ssize(scores)));
    std::ranges::sort(first, {}, [](const Score& score) { return score.centipawnsFor(Color::White); });
    return Judge(first[first.size() / 2]);
}

JudgedMove judgedMove(const Game& game, NodeId id, const PositionEval& before, const PositionEval& after) {
    const NodeId parent = game.parent(id);
    const bool followsCapture =
        parent != NodeId::Root && game.position(game.parent(parent)).capturedBy(game.move(parent));
    return {game.position(parent),
            game.move(id),
            before,
            after,
            houseRulesAt(game, parent),
            followsCapture ? std::optional(game.move(parent).to()) : std::nullopt};
}

std::vector<Critique> critiquesOf(const Game& game, std::span<const PositionEval> evals) {
    const std::vector<NodeId> nodes = reviewedNodes(game);
    const std::size_t first = unjudgedPlies(game);
    const Judge judge = judgeFor(game, judgedScores(game, evals));
    const Basis basis = recogniseOdds(game) ? Basis::ScoreAndMaterial : Basis::Score;
    std::vector<Critique> critiques;
    for (std::size_t ply = first; ply + 1 < nodes.size(); ++ply) {
        if (game.move(nodes[ply + 1]).isPass() || evals[ply].line.empty())
            continue;
        if (auto critique =
                critiqueOf(judgedMove(game, nodes[ply + 1], evals[ply], evals[ply + 1]), judge, basis)) {
            critique->node = nodes[ply + 1];
            critiques.push_back(std::move(*critique));
        }
    }
    return critiques;
}

} // namespace adoube
