#include "library/exploration.h"

#include "library/parallel.h"
#include "library/position_finder.h"
#include "rules/legal_moves.h"

#include <mutex>
#include <numeric>

namespace adoube {
namespace {

struct RatedHit {
    Rating rating = 0;
    Hit hit;

    bool isBetterThan(const RatedHit& other) const {
        return rating != other.rating ? rating > other.rating : hit.game < other.hit.game;
    }
};

/// The best-rated games so far, as a heap with the worst on top.
class BestGames {
public:
    void offer(const RatedHit& game) {
        if (heap_.size() == Exploration::mostGames) {
            if (!game.isBetterThan(heap_.front()))
                return;
            std::ranges::pop_heap(heap_, &RatedHit::isBetterThan);
            heap_.pop_back();
        }
        heap_.push_back(game);
        std::ranges::push_heap(heap_, &RatedHit::isBetterThan);
    }

    void offer(const BestGames& others) {
        for (const RatedHit& game : others.heap_)
            offer(game);
    }

    Hits inOrder() && {
        std::ranges::sort_heap(heap_, &RatedHit::isBetterThan);
        Hits hits(heap_.size());
        std::ranges::transform(heap_, hits.begin(), &RatedHit::hit);
        return hits;
    }

private:
    std::vector<RatedHit> heap_;
};

/// What one thread has seen. There is a tally for each legal move, then one for a pass, and one for no move.
struct Survey {
    std::vector<Tally> tallies;
    BestGames best;
};

class Surveyor {
public:
    Surveyor(const Position& position, const GameFilter& filter)
        : finder_(position), sieve_(filter), mover_(position.turn()), moves_(legalMoves(position)) {
        moves_.push_back(Move::pass());
        for (std::size_t i = 0; i < moves_.size(); ++i)
            rows_[moves_[i].bits()] = static_cast<std::uint16_t>(i);
    }

    Survey blank() const { return {std::vector<Tally>(moves_.size() + 1)}; }

    void survey(const CollectionIndex::Part& part, Survey& survey) const {
        finder_.findIn(part, sieve_, [&](Hit hit, std::size_t place) {
            const IndexedGame game(*part.segment, place);
            const BlockIndex::Entry& entry = game.entry();
            const std::span<const Move> moves = game.moves();
            Tally& tally = hit.ply < moves.size()
                               ? survey.tallies[rows_[PositionFinder::moveAt(entry, moves, hit.ply).bits()]]
                               : survey.tallies.back();
            ++tally.byResult[entry.result];
            tally.ratedGames += entry.ratings[mover_] > 0 ? 1U : 0U;
            tally.ratingSum += entry.ratings[mover_];
            survey.best.offer({game.rating(), hit});
        });
    }

    Exploration report(Survey survey) const {
        Exploration exploration{.games = std::move(survey.best).inOrder()};
        for (std::size_t i = 0; i < survey.tallies.size(); ++i) {
            exploration.all += survey.tallies[i];
            if (i < moves_.size() && survey.tallies[i].games() > 0)
                exploration.moves.push_back({moves_[i], survey.tallies[i]});
        }
        std::ranges::stable_sort(exploration.moves, std::greater(),
                                 [](const Exploration::Continuation& row) { return row.tally.games(); });
        return exploration;
    }

private:
    PositionFinder finder_;
    CompiledFilter sieve_;
    Color mover_;
    MoveList moves_;
    std::vector<std::uint16_t> rows_ = std::vector<std::uint16_t>(1 << 16); ///< by a move's bits
};

} // namespace

std::uint64_t Tally::games() const {
    return std::accumulate(byResult.begin(), byResult.end(), std::uint64_t{0});
}

Rating Tally::meanRating() const {
    return static_cast<Rating>(ratedGames == 0 ? 0 : (ratingSum + ratedGames / 2) / ratedGames);
}

Tally& Tally::operator+=(const Tally& other) {
    std::ranges::transform(byResult, other.byResult, byResult.begin(), std::plus());
    ratedGames += other.ratedGames;
    ratingSum += other.ratingSum;
    return *this;
}

Exploration explore(const CollectionIndex& catalogue, const Position& position, const GameFilter& filter,
                    const std::stop_token& stop) {
    const Surveyor surveyor(position, filter);
    const std::vector<CollectionIndex::Part>& parts = catalogue.parts();
    Survey whole = surveyor.blank();
    std::mutex merging;
    std::atomic<std::size_t> next = 0;
    onAllCores(parts.size(), [&] {
        Survey own = surveyor.blank();
        for (std::size_t part = next++; part < parts.size() && !stop.stop_requested(); part = next++)
            surveyor.survey(parts[part], own);
        const std::scoped_lock lock(merging);
        for (std::size_t i = 0; i < own.tallies.size(); ++i)
            whole.tallies[i] += own.tallies[i];
        whole.best.offer(own.best);
    });
    return surveyor.report(std::move(whole));
}

} // namespace adoube
