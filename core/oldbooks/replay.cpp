#include "oldbooks/replay.h"

#include "notation/san.h"
#include "oldbooks/repair.h"
#include "oldbooks/spelling.h"
#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube::books {
namespace {

constexpr std::size_t mostRepairs = 12;
/// Beyond the first few, only repairs that are nearly as close in spelling are offered.
constexpr std::size_t fewestOffers = 3;
constexpr std::size_t mostOffers = 8;
constexpr std::size_t mostSuspects = 2;
/// Almost any move lets a game go on for a ply or two.
constexpr std::size_t convincingRun = 5;

bool isPlayable(const Position& position, Move move) {
    return move.isPass() ? !position.inCheck() : isLegal(position, move);
}

/// One reading of a sheet, with some moves fixed by the user.
class Attempt {
public:
    Attempt(Script decided, const Position& start) : script_(std::move(decided)), lattice_(script_, start) {
        RepairSearch search(script_);
        for (std::size_t made = 0; lattice_.reach() < script_.size() && !isStuck_; ++made)
            mend(search.repairs(lattice_), made < mostRepairs);
        steps_ = lattice_.bestLine();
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

    Scene sceneBefore(std::size_t ply) const {
        if (ply < steps_.size())
            return steps_[ply].scene;
        return steps_.empty() ? lattice_.scenes(0).front()
                              : steps_.back().scene.after(steps_.back().moves.front());
    }

private:
    void mend(const std::vector<Repair>& repairs, bool mayRepair) {
        const std::size_t failure = lattice_.reach();
        const auto best = std::ranges::find_if(repairs, [&](const Repair& repair) {
            return repair.reach == script_.size() || repair.reach >= failure + convincingRun ||
                   (repair.distance <= oneSlip && repair.ply == failure);
        });
        if (best == repairs.end() || !mayRepair) {
            offers_[failure].clear();
            offer(repairs, failure, 0);
            isStuck_ = true;
            return;
        }
        offers_[best->ply].clear();
        offer(repairs, best->ply, best->reach);
        repaired_.push_back(best->ply);
        std::size_t suspects = 0;
        for (const Repair& other : repairs) {
            if (other.reach >= best->reach && other.distance <= best->distance + 1 &&
                !offers_.contains(other.ply) && suspects++ < mostSuspects)
                offer(repairs, other.ply, best->reach);
        }
        script_.pin(best->ply, best->move);
        lattice_.replayFrom(best->ply);
        // The search may have found a way that the lattice has no room for.
        isStuck_ = lattice_.reach() <= failure;
    }

    void offer(const std::vector<Repair>& repairs, std::size_t ply, std::size_t leastReach) {
        std::optional<int> nearest;
        for (const Repair& repair : repairs) {
            if (repair.ply != ply || repair.reach < leastReach)
                continue;
            nearest = nearest.value_or(repair.distance);
            if (offers_[ply].size() < fewestOffers || repair.distance <= *nearest + oneSlip)
                offers_[ply].push_back(repair.move);
        }
    }

    std::optional<DoubtKind> doubtAt(std::size_t ply) const {
        const PrintedPly& printed = script_.sheet().plies[ply];
        if (std::ranges::find(repaired_, ply) != repaired_.end())
            return printed.words.empty() ? DoubtKind::Missing : DoubtKind::Misprint;
        if (script_.isPinned(ply))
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
        const Scene scene = sceneBefore(ply);
        if (const auto offered = offers_.find(ply); offered != offers_.end()) {
            for (const Move move : offered->second) {
                if (moves.size() < mostOffers && isPlayable(scene.position, move) &&
                    std::ranges::find(moves, move) == moves.end())
                    moves.push_back(move);
            }
        }
        Doubt doubt{kind, static_cast<int>(ply)};
        for (const Move move : moves)
            doubt.options.push_back(
                {move, toDescriptive(scene.position, scene.origins, move, script_.sheet().style),
                 toSan(scene.position, move)});
        return doubt;
    }

    Script script_;
    Lattice lattice_;
    std::vector<Lattice::Step> steps_;
    std::map<std::size_t, std::vector<Move>> offers_;
    std::vector<std::size_t> repaired_;
    bool isStuck_ = false;
};

bool answers(Move move, const Doubt& doubt, const Position& position) {
    // Where the print is at fault, the user may know better than the search.
    if (doubt.kind != DoubtKind::SeveralReadings)
        return isPlayable(position, move);
    return std::ranges::find(doubt.options, move, &DoubtOption::move) != doubt.options.end();
}

} // namespace

Replay replay(const Sheet& sheet, const Position& start, const Decisions& decisions) {
    Script script(sheet);
    std::optional<Attempt> attempt(std::in_place, script, start);
    Replay latest = attempt->result();
    std::vector<Doubt> settled;
    // One at a time, so that each keeps the options that it had before it was settled.
    for (const auto& [ply, move] : decisions) {
        const auto doubt = std::ranges::find(latest.doubts, ply, &Doubt::ply);
        if (doubt == latest.doubts.end() ||
            !answers(move, *doubt, attempt->sceneBefore(static_cast<std::size_t>(ply)).position))
            continue;
        settled.emplace_back(*doubt).isSettled = true;
        script.pin(static_cast<std::size_t>(ply), move);
        latest = attempt.emplace(script, start).result();
    }
    std::erase_if(settled, [&](const Doubt& doubt) { return doubt.ply >= std::ssize(latest.moves); });
    latest.doubts.insert(latest.doubts.end(), settled.begin(), settled.end());
    std::ranges::sort(latest.doubts, {}, &Doubt::ply);
    return latest;
}

} // namespace adoube::books
