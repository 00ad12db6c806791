#include "search/human/human_like_search.h"

#include "rules/legal_moves.h"
#include "search/human/level.h"
#include "search/human/policy.h"
#include "search/human/romance.h"
#include "search/time_plan.h"

#include <cmath>

namespace adoube {
namespace {

/// A move that has caught the eye.
struct Idea {
    Move move;
    double chance = 0;
    SearchLine line;
};

class Person {
public:
    Person(const SearchRequest& request, const DeepeningPlan& plan, std::mt19937& random)
        : request_(request),
          situation_(policy::Situation::at(request.history, request.strength.value_or(strongestElo))),
          level_(levelFor(situation_.rating)),
          plan_(plan),
          random_(random) {}

    SearchResult think(const SearchMeans& means) {
        const auto began = std::chrono::steady_clock::now();
        std::vector<Idea> ideas =
            ideasAmong(plan_.rootMoves, ownChances(), static_cast<std::size_t>(plan_.lineCount));
        shareLimits(ideas.size());
        SearchResult result;
        for (Idea& idea : ideas) {
            idea.line = lineAfter(request_.history, idea.move, repliesTo(idea.move), plan_, means);
            result.nodes += idea.line.nodes;
        }
        std::ranges::stable_sort(ideas, std::greater(),
                                 [this](const Idea& idea) { return idea.line.score.centipawnsFor(us()); });
        for (Idea& idea : ideas) {
            idea.line.nodes = result.nodes;
            idea.line.elapsed =
                duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
            result.lines.push_back(idea.line);
        }
        result.choose(pick(ideas).line);
        return result;
    }

private:
    Color us() const { return situation_.position.turn(); }

    std::vector<float> ownChances() const {
        const Position& position = situation_.position;
        std::vector<float> appeals = policy::chancesOf(situation_, plan_.rootMoves);
        for (std::size_t i = 0; i < appeals.size(); ++i) {
            const Move move = plan_.rootMoves[i];
            const float dash = request_.style == Style::Romantic ? dashOf(position, move) : 0;
            // Habit knows nothing of a capped man, whom nobody would forget.
            const bool takesTheCap = plan_.rules.after(position, move).hasLostCap();
            appeals[i] = takesTheCap ? 10 : std::log(std::max(1e-9F, appeals[i])) + dash;
        }
        policy::normalise(appeals);
        return appeals;
    }

    /// Each move gets the time at which it would first be found, with habit's chance in each look.
    std::vector<Idea> ideasAmong(const MoveList& moves, const std::vector<float>& chances,
                                 std::size_t fewest) {
        std::vector<std::pair<double, std::size_t>> times;
        times.reserve(moves.size());
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const double salience = std::pow(std::max(1e-9, double{chances[i]}), std::min(1.0, level_.habit));
            times.emplace_back(std::exponential_distribution(salience)(random_), i);
        }
        std::ranges::sort(times);
        std::vector<Idea> ideas;
        for (const auto& [time, index] : times) {
            if (time > level_.looks && ideas.size() >= fewest)
                break;
            ideas.push_back({moves[index], std::max(1e-9, double{chances[index]})});
        }
        return ideas;
    }

    MoveList repliesTo(Move move) {
        const policy::Situation next = situation_.after(move);
        const HouseRules rules = plan_.rules.after(situation_.position, move);
        const MoveList all = rules.permittedMoves(next.position);
        // Under a condition any reply may end the game, and habit cannot tell which.
        if (all.empty() || rules.condition)
            return all;
        MoveList found;
        for (const Idea& idea : ideasAmong(all, policy::chancesOf(next, all), 1))
            found.push_back(idea.move);
        return found;
    }

    /// The request's limits only ever cut the thought short.
    void shareLimits(std::size_t ideas) {
        const SearchLimits given = plan_.limits;
        const auto own = static_cast<std::uint64_t>(std::llround(level_.nodes));
        plan_.limits = {.nodes = given.nodes ? std::min(own, *given.nodes / ideas) : own};
        if (given.depth)
            plan_.limits.depth = *given.depth - 1;
        if (const auto maximum = planTime(given).maximum)
            plan_.limits.moveTime = *maximum / static_cast<std::int64_t>(ideas);
    }

    const Idea& pick(const std::vector<Idea>& ideas) {
        // In the opening people differ by taste, so there the chances count as they are.
        constexpr int lastOpeningMove = 5;
        const double power =
            situation_.position.moveNumber() <= lastOpeningMove ? 0.5 : std::max(0.0, level_.habit - 1);
        const Score best = ideas.front().line.score;
        if (const auto mate = best.forcedMate(); mate && mate->winner == us())
            return ideas.front();
        std::vector<float> appeals;
        for (const Idea& idea : ideas) {
            // Walking into mate counts as a heavy loss, not an endless one, so that a beginner may do it.
            constexpr int heaviest = 1200;
            int loss = std::min(heaviest, best.centipawnsFor(us()) - idea.line.score.centipawnsFor(us()));
            if (plan_.rules.condition && idea.line.score.forcedMate() && !best.forcedMate())
                loss = mateValue;
            appeals.push_back(static_cast<float>(power * std::log(idea.chance) - loss / level_.tolerance));
        }
        policy::normalise(appeals);
        return ideas[std::discrete_distribution<std::size_t>(appeals.begin(), appeals.end())(random_)];
    }

    const SearchRequest& request_;
    policy::Situation situation_;
    Level level_;
    DeepeningPlan plan_;
    std::mt19937& random_;
};

} // namespace

SearchResult thinkLikeAPerson(const SearchRequest& request, const DeepeningPlan& plan,
                              const SearchMeans& means, std::mt19937& random) {
    return Person(request, plan, random).think(means);
}

bool wantsTechnique(const SearchRequest& request) {
    const Position& position = request.history.current();
    const Board& board = position.board();
    const Color us = position.turn();
    const Color them = opposite(us);
    const int lead = board.material(us) - board.material(them);
    const bool isAdrift = position.halfmoveClock() >= 24 || request.history.occurrences() > 1;
    return !board.pieces(them).several() || (!board.hasNonPawns(them) && lead >= 8) ||
           (isAdrift && lead >= 4);
}

} // namespace adoube
