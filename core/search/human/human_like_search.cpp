#include "search/human/human_like_search.h"

#include "rules/legal_moves.h"
#include "search/human/level.h"
#include "search/human/policy.h"
#include "search/human/romantic_style.h"
#include "search/time_manager.h"

#include <cmath>

namespace adoube {
namespace {

/// A move that the player considers, with its policy probability and the line that the search found for it.
struct CandidateMove {
    Move move;
    double probability = 0;
    SearchLine line;
};

/// Chooses one move for humanLikeSearch().
class HumanLikeSearch {
public:
    HumanLikeSearch(const SearchRequest& request, const DeepeningPlan& plan, std::mt19937& random)
        : request_(request),
          situation_(policy::Situation::at(request.history, request.strength.value_or(strongestElo))),
          level_(levelFor(situation_.rating)),
          plan_(plan),
          random_(random) {}

    SearchResult think(const SearchContext& context) {
        const auto began = std::chrono::steady_clock::now();
        std::vector<CandidateMove> candidates =
            sampleCandidates(plan_.rootMoves, rootProbabilities(), static_cast<std::size_t>(plan_.lineCount));
        setCandidateLimits(candidates.size());
        SearchResult result;
        for (CandidateMove& candidate : candidates) {
            candidate.line =
                searchLineAfter(request_.history, candidate.move, repliesTo(candidate.move), plan_, context);
            result.nodes += candidate.line.nodes;
        }
        std::ranges::stable_sort(candidates, std::greater(), [this](const CandidateMove& candidate) {
            return candidate.line.score.centipawnsFor(us());
        });
        for (CandidateMove& candidate : candidates) {
            candidate.line.nodes = result.nodes;
            candidate.line.elapsed =
                duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
            result.lines.push_back(candidate.line);
        }
        result.choose(pick(candidates).line);
        return result;
    }

private:
    Color us() const { return situation_.position.turn(); }

    std::vector<float> rootProbabilities() const {
        const Position& position = situation_.position;
        std::vector<float> logits = policy::moveProbabilities(situation_, plan_.rootMoves);
        for (std::size_t i = 0; i < logits.size(); ++i) {
            const Move move = plan_.rootMoves[i];
            const float styleBonus = request_.style == Style::Romantic ? romanticBonus(position, move) : 0;
            // The policy knows nothing about a capped piece, but no person would overlook capturing it.
            const bool takesCappedPiece = plan_.rules.after(position, move).hasLostCappedPiece();
            logits[i] = takesCappedPiece ? 10 : std::log(std::max(1e-9F, logits[i])) + styleBonus;
        }
        policy::softmax(logits);
        return logits;
    }

    /// Samples at least `fewest` candidates from the policy. Each move gets the random time at which repeated
    /// sampling would first draw it, and is kept if that is within the level's number of samples.
    std::vector<CandidateMove> sampleCandidates(const MoveList& moves,
                                                const std::vector<float>& probabilities, std::size_t fewest) {
        std::vector<std::pair<double, std::size_t>> times;
        times.reserve(moves.size());
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const double rate =
                std::pow(std::max(1e-9, double{probabilities[i]}), std::min(1.0, level_.policyExponent));
            times.emplace_back(std::exponential_distribution(rate)(random_), i);
        }
        std::ranges::sort(times);
        std::vector<CandidateMove> candidates;
        for (const auto& [time, index] : times) {
            if (time > level_.samples && candidates.size() >= fewest)
                break;
            candidates.push_back({moves[index], std::max(1e-9, double{probabilities[index]})});
        }
        return candidates;
    }

    MoveList repliesTo(Move move) {
        const policy::Situation next = situation_.after(move);
        const HouseRules rules = plan_.rules.after(situation_.position, move);
        const MoveList all = rules.permittedMoves(next.position);
        // Under a condition all replies are searched, because any of them may end the game and the policy
        // cannot tell which.
        if (all.empty() || rules.condition)
            return all;
        MoveList found;
        for (const CandidateMove& candidate : sampleCandidates(all, policy::moveProbabilities(next, all), 1))
            found.push_back(candidate.move);
        return found;
    }

    /// Sets the limits for searching each candidate. The level decides the nodes, and the request's limits
    /// can only lower them.
    void setCandidateLimits(std::size_t candidateCount) {
        const SearchLimits given = plan_.limits;
        const auto own = static_cast<std::uint64_t>(std::llround(level_.nodes));
        plan_.limits = {.nodes = given.nodes ? std::min(own, *given.nodes / candidateCount) : own};
        if (given.depth)
            plan_.limits.depth = *given.depth - 1;
        if (const auto maximum = planTime(given).maximum)
            plan_.limits.moveTime = *maximum / static_cast<std::int64_t>(candidateCount);
    }

    const CandidateMove& pick(const std::vector<CandidateMove>& candidates) {
        // People's opening moves differ by taste, so there the policy gets a fixed, small exponent at every
        // level.
        constexpr int lastOpeningMove = 5;
        const double power = situation_.position.moveNumber() <= lastOpeningMove
                                 ? 0.5
                                 : std::max(0.0, level_.policyExponent - 1);
        const Score best = candidates.front().line.score;
        if (const auto mate = best.forcedMate(); mate && mate->winner == us())
            return candidates.front();
        std::vector<float> logits;
        for (const CandidateMove& candidate : candidates) {
            // Allowing mate counts as a large but finite loss, so that a beginner sometimes does it.
            constexpr int maxLoss = 1200;
            int loss = std::min(maxLoss, best.centipawnsFor(us()) - candidate.line.score.centipawnsFor(us()));
            if (plan_.rules.condition && candidate.line.score.forcedMate() && !best.forcedMate())
                loss = mateValue;
            logits.push_back(
                static_cast<float>(power * std::log(candidate.probability) - loss / level_.temperature));
        }
        policy::softmax(logits);
        return candidates[std::discrete_distribution<std::size_t>(logits.begin(), logits.end())(random_)];
    }

    const SearchRequest& request_;
    policy::Situation situation_;
    LevelParameters level_;
    DeepeningPlan plan_;
    std::mt19937& random_;
};

} // namespace

SearchResult humanLikeSearch(const SearchRequest& request, const DeepeningPlan& plan,
                             const SearchContext& context, std::mt19937& random) {
    return HumanLikeSearch(request, plan, random).think(context);
}

bool isConvertingWin(const SearchRequest& request) {
    const Position& position = request.history.current();
    const Board& board = position.board();
    const Color us = position.turn();
    const Color them = opposite(us);
    const int lead = board.material(us) - board.material(them);
    const bool makesNoProgress = position.halfmoveClock() >= 24 || request.history.occurrences() > 1;
    return !board.pieces(them).several() || (!board.hasNonPawns(them) && lead >= 8) ||
           (makesNoProgress && lead >= 4);
}

} // namespace adoube
