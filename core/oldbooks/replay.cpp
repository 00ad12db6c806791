#include "oldbooks/replay.h"

#include "notation/san.h"
#include "oldbooks/repair.h"
#include "oldbooks/spelling.h"
#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube::oldbooks {
namespace {

constexpr std::size_t maxRepairs = 12;
/// After this many options, a repair is offered only if it is nearly as close in spelling as the first.
constexpr std::size_t minOffers = 3;
constexpr std::size_t maxOffers = 8;
constexpr std::size_t maxSuspects = 2;
/// A repair is trusted if it gains this many plies. Almost any move lets a game go on for one or two.
constexpr std::size_t convincingPlies = 5;

bool isPlayable(const Position& position, Move move) {
    return move.isPass() ? !position.inCheck() : isLegal(position, move);
}

/// One replay of a score, with the moves that the user has fixed so far, and with repairs where it fails.
class ReplayAttempt {
public:
    ReplayAttempt(MoveConstraints decided, const Position& start)
        : constraints_(std::move(decided)), graph_(constraints_, start) {
        RepairSearch search(constraints_);
        for (std::size_t made = 0; graph_.playablePlies() < constraints_.size() && !isStuck_; ++made)
            applyBestRepair(search.repairs(graph_), made < maxRepairs);
        steps_ = graph_.bestLine();
    }

    Replay result() const {
        Replay replay;
        for (std::size_t ply = 0; ply < steps_.size(); ++ply) {
            replay.moves.push_back(steps_[ply].moves.front());
            if (const auto kind = doubtAt(ply))
                replay.doubts.push_back(doubtOf(*kind, ply, steps_[ply].moves));
        }
        if (isStuck_)
            replay.doubts.push_back(doubtOf(DoubtKind::Unreadable, steps_.size(), {}));
        return replay;
    }

    MoveContext contextBefore(std::size_t ply) const {
        if (ply < steps_.size())
            return steps_[ply].context;
        return steps_.empty() ? graph_.contexts(0).front()
                              : steps_.back().context.after(steps_.back().moves.front());
    }

private:
    /// Applies the best convincing repair and records the alternatives, or else marks the replay as stuck.
    void applyBestRepair(const std::vector<Repair>& repairs, bool mayRepair) {
        const std::size_t failure = graph_.playablePlies();
        const auto best = std::ranges::find_if(repairs, [&](const Repair& repair) {
            return repair.playablePlies == constraints_.size() ||
                   repair.playablePlies >= failure + convincingPlies ||
                   (repair.distance <= typoCost && repair.ply == failure);
        });
        if (best == repairs.end() || !mayRepair) {
            offers_[failure].clear();
            offer(repairs, failure, 0);
            isStuck_ = true;
            return;
        }
        offers_[best->ply].clear();
        offer(repairs, best->ply, best->playablePlies);
        repaired_.push_back(best->ply);
        std::size_t suspects = 0;
        for (const Repair& other : repairs) {
            if (other.playablePlies >= best->playablePlies && other.distance <= best->distance + 1 &&
                !offers_.contains(other.ply) && suspects++ < maxSuspects)
                offer(repairs, other.ply, best->playablePlies);
        }
        constraints_.fixMove(best->ply, best->move);
        graph_.replayFrom(best->ply);
        // The repair search may have found a line that the graph has no room for.
        isStuck_ = graph_.playablePlies() <= failure;
    }

    void offer(const std::vector<Repair>& repairs, std::size_t ply, std::size_t minPlies) {
        std::optional<int> nearest;
        for (const Repair& repair : repairs) {
            if (repair.ply != ply || repair.playablePlies < minPlies)
                continue;
            nearest = nearest.value_or(repair.distance);
            if (offers_[ply].size() < minOffers || repair.distance <= *nearest + typoCost)
                offers_[ply].push_back(repair.move);
        }
    }

    std::optional<DoubtKind> doubtAt(std::size_t ply) const {
        const ScorePly& printed = constraints_.score().plies[ply];
        if (std::ranges::find(repaired_, ply) != repaired_.end())
            return printed.words.empty() ? DoubtKind::Missing : DoubtKind::Misprint;
        if (constraints_.isFixed(ply))
            return std::nullopt;
        if (printed.isMisnumbered)
            return DoubtKind::WrongNumber;
        if (printed.isFromNote)
            return DoubtKind::Missing;
        if (offers_.contains(ply))
            return DoubtKind::Suspect;
        return steps_[ply].moves.size() > 1 ? std::optional(DoubtKind::SeveralReadings) : std::nullopt;
    }

    Doubt doubtOf(DoubtKind kind, std::size_t ply, std::vector<Move> moves) const {
        const MoveContext context = contextBefore(ply);
        if (const auto offered = offers_.find(ply); offered != offers_.end()) {
            for (const Move move : offered->second) {
                if (moves.size() < maxOffers && isPlayable(context.position, move) &&
                    std::ranges::find(moves, move) == moves.end())
                    moves.push_back(move);
            }
        }
        Doubt doubt{kind, static_cast<int>(ply)};
        for (const Move move : moves)
            doubt.options.push_back(
                {move, toDescriptive(context.position, context.origins, move, constraints_.score().style),
                 toSan(context.position, move)});
        return doubt;
    }

    MoveConstraints constraints_;
    ReadingGraph graph_;
    std::vector<ReadingGraph::Step> steps_;
    std::map<std::size_t, std::vector<Move>> offers_;
    std::vector<std::size_t> repaired_;
    bool isStuck_ = false;
};

/// Whether the user's move is an acceptable answer to the doubt.
bool answers(Move move, const Doubt& doubt, const Position& position) {
    // If the print is at fault, the user may know better than the search, so any legal move is accepted.
    if (doubt.kind != DoubtKind::SeveralReadings)
        return isPlayable(position, move);
    return std::ranges::find(doubt.options, move, &DoubtOption::move) != doubt.options.end();
}

} // namespace

Replay replay(const PrintedScore& score, const Position& start, const Decisions& decisions) {
    MoveConstraints constraints(score);
    std::optional<ReplayAttempt> attempt(std::in_place, constraints, start);
    Replay latest = attempt->result();
    std::vector<Doubt> settled;
    // Decisions are applied one at a time, so that each doubt keeps the options that it had before it was
    // settled.
    for (const auto& [ply, move] : decisions) {
        const auto doubt = std::ranges::find(latest.doubts, ply, &Doubt::ply);
        if (doubt == latest.doubts.end() ||
            !answers(move, *doubt, attempt->contextBefore(static_cast<std::size_t>(ply)).position))
            continue;
        settled.emplace_back(*doubt).isSettled = true;
        constraints.fixMove(static_cast<std::size_t>(ply), move);
        latest = attempt.emplace(constraints, start).result();
    }
    std::erase_if(settled, [&](const Doubt& doubt) { return doubt.ply >= std::ssize(latest.moves); });
    latest.doubts.insert(latest.doubts.end(), settled.begin(), settled.end());
    std::ranges::sort(latest.doubts, {}, &Doubt::ply);
    return latest;
}

} // namespace adoube::oldbooks
