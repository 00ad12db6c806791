#include "oldbooks/chain.h"

#include <algorithm>

namespace adoube::books {
namespace {

// A chain gains for each ply that is set like the game's own, and loses for each liberty that it takes.
constexpr int weightOfRow = 4;
constexpr int weightOfQuotation = -1;
constexpr int costOfMissingPly = 5;
constexpr int costOfWrongNumber = 2;
constexpr int costOfSecondChoice = 8 * weightOfRow;
constexpr int rewardForEnding = 10 * weightOfRow;
constexpr int mostMissingPlies = 2;
constexpr int longestQuotedOpening = 8;

int lengthOf(const Passage& passage) {
    return static_cast<int>(passage.cells.size());
}

int legibleCells(const Passage& passage) {
    return static_cast<int>(
        std::ranges::count_if(passage.cells, [](const Cell& cell) { return !cell.readings.empty(); }));
}

class ChainSearch {
public:
    ChainSearch(std::span<const Passage> passages, std::size_t first)
        : passages_(passages),
          isTabular_(passages[first].isTabular && passages[first].standing == Standing::Displayed),
          isNumbered_(passages[first].firstPly.has_value()) {
        const Passage& passage = passages[first];
        record({.link = {first},
                .weight = lengthOf(passage) * std::max(1, weightPerPly(passage)),
                .nextPly = passage.firstPly.value_or(0) + lengthOf(passage)});
    }

    void offer(std::size_t index) {
        const Passage& passage = passages_[index];
        std::vector<State> found;
        const auto tryFrom = [&](int ply, Link link, int cost) {
            if (const auto end = ends_.find(ply);
                end != ends_.end() && repeats(passage, end->second, link.repeated))
                found.push_back(extended(end->second, link, cost));
        };
        if (passage.firstPly) {
            const int ply = *passage.firstPly;
            for (int missing = 0; missing <= mostMissingPlies; ++missing)
                tryFrom(ply - missing, {index, missing},
                        missing * costOfMissingPly - (missing == 1 && passage.followsAtOnce ? 2 : 0));
            for (int repeated = 1; repeated <= 2 && repeated < lengthOf(passage); ++repeated)
                tryFrom(ply + repeated, {.passage = index, .repeated = repeated}, 0);
            if (passage.mayBeBlacks)
                tryFrom(ply + 1, {index}, 0);
            offerMisnumbered(index, found);
        } else if (const int ply = states_[latest_].nextPly; fitsUnnumbered(passage, ply)) {
            tryFrom(ply, {index}, 0);
        }
        for (const State& state : found) {
            if (state.link.missing == 0 && !state.link.isMisnumbered && weightPerPly(passage) == weightOfRow)
                states_[*state.parent].isContinued = true;
            record(state);
        }
    }

    Chain best() const {
        const auto heaviest = std::ranges::max_element(states_, {}, &State::weight);
        Chain chain{.weight = heaviest->weight,
                    .nextPly = heaviest->nextPly,
                    .isTabular = isTabular_,
                    .hasEnded = endsGame(*heaviest)};
        for (const State* state = &*heaviest; state;
             state = state->parent ? &states_[*state->parent] : nullptr)
            chain.links.push_back(state->link);
        std::ranges::reverse(chain.links);
        return chain;
    }

private:
    struct State {
        Link link;
        std::optional<std::size_t> parent;
        int weight = 0;
        int nextPly = 0;
        bool isContinued = false; ///< so that another continuation is more likely a variation
    };

    int weightPerPly(const Passage& passage) const {
        if (passage.standing == Standing::Quoted ||
            (!passage.firstPly && passage.standing == Standing::Leading))
            return weightOfQuotation;
        if (passage.standing == Standing::Displayed)
            return passage.isTabular || !isTabular_ ? weightOfRow : weightOfRow / 2;
        return passage.isTabular || !isTabular_ ? weightOfRow - 1 : weightOfQuotation;
    }

    bool endsGame(const State& state) const {
        const Passage& passage = passages_[state.link.passage];
        return passage.closing.isBare &&
               (weightPerPly(passage) > 0 || !state.parent ||
                (!isTabular_ && passage.closing.verdict == Closing::Verdict::Resigns));
    }

    bool fitsUnnumbered(const Passage& passage, int ply) const {
        const Color side = ply % 2 == 0 ? Color::White : Color::Black;
        const auto named = passage.cells.front().lead.side;
        return passage.standing != Standing::Quoted && legibleCells(passage) > 0 &&
               (named ? named == side : !isNumbered_ || (side == Color::Black && lengthOf(passage) == 1));
    }

    bool repeats(const Passage& passage, std::size_t state, int count) const {
        const auto& earlier = passages_[states_[state].link.passage].cells;
        // The end of a note may run into the row below it.
        if (count > 0 && std::ranges::none_of(std::span(passage.cells).first(static_cast<std::size_t>(count)),
                                              [](const Cell& cell) { return cell.lead.number.has_value(); }))
            return true;
        return count <= std::ssize(earlier) &&
               std::ranges::equal(std::span(earlier).last(static_cast<std::size_t>(count)),
                                  std::span(passage.cells).first(static_cast<std::size_t>(count)), {},
                                  &Cell::readings, &Cell::readings);
    }

    State extended(std::size_t from, Link link, int cost) const {
        const Passage& passage = passages_[link.passage];
        const State& parent = states_[from];
        const int plies = lengthOf(passage) - link.repeated;
        link.isFromNote = isTabular_ && weightPerPly(passage) < 0;
        cost += parent.isContinued && !link.isMisnumbered ? costOfSecondChoice : 0;
        return {link, from, parent.weight + plies * weightPerPly(passage) - cost,
                parent.nextPly + link.missing + plies};
    }

    /// After a wrong number the count either comes right again, or goes on from the wrong one.
    void offerMisnumbered(std::size_t index, std::vector<State>& found) const {
        const Passage& passage = passages_[index];
        const State& latest = states_[latest_];
        const bool isNext = passage.followsAtOnce && latest.link.passage + 1 == index;
        const int shift = *passage.firstPly - latest.nextPly;
        const bool isRightSide = shift % 2 == 0 || (passage.mayBeBlacks && shift != -1) ||
                                 (isNext && shift != -1 && shift != 1 && !passage.cells.front().lead.side);
        if (shift == 0 || !isRightSide || weightPerPly(passage) <= 0 || endsGame(latest) ||
            (!isNext && lengthOf(passage) > 2))
            return;
        State state = extended(latest_, {.passage = index, .isMisnumbered = true}, costOfWrongNumber);
        // Apart from the game it is more likely a variation, unless it fills a gap.
        if (!isNext)
            state.weight = latest.weight - costOfWrongNumber;
        found.push_back(state);
        if (isNext && shift % 2 == 0) {
            state.nextPly += shift;
            --state.weight;
            found.push_back(state);
        }
    }

    void record(State state) {
        if (endsGame(state)) {
            const bool isGuess = state.link.isMisnumbered && !passages_[state.link.passage].followsAtOnce;
            state.weight +=
                isGuess && passages_[state.link.passage].closing.verdict != Closing::Verdict::Resigns
                    ? 0
                    : rewardForEnding;
        } else if (const auto [end, isNew] = ends_.try_emplace(state.nextPly, states_.size());
                   !isNew && states_[end->second].weight < state.weight) {
            end->second = states_.size();
        }
        states_.push_back(state);
        if (state.weight > states_[latest_].weight)
            latest_ = states_.size() - 1;
    }

    std::span<const Passage> passages_;
    bool isTabular_;
    bool isNumbered_;
    std::vector<State> states_;
    std::map<int, std::size_t> ends_; ///< the best state that awaits each ply
    std::size_t latest_ = 0;          ///< the best of all so far
};

/// The passages that best continue the first, among those before `limit` that are not `taken`.
Chain chainFrom(std::span<const Passage> passages, std::size_t first, std::size_t limit,
                const std::vector<bool>& taken) {
    ChainSearch search(passages, first);
    for (std::size_t index = first + 1; index < limit; ++index) {
        if (!taken[index])
            search.offer(index);
    }
    return search.best();
}

/// A row that has lost a digit of its number: "1." among rows that count otherwise.
bool isStrayRow(std::span<const Passage> passages, std::size_t index) {
    const Passage& row = passages[index];
    if (index == 0 || lengthOf(row) > 2 || row.followsPosition || passages[index - 1].closing.isBare)
        return false;
    if (index + 1 == passages.size())
        return row.followsAtOnce;
    const Passage& next = passages[index + 1];
    if (next.firstPly == row.firstPly.value_or(0) + lengthOf(row))
        return false;
    return row.followsAtOnce || (next.followsAtOnce && next.firstPly > 2 * mostMissingPlies + 2);
}

bool opensGame(std::span<const Passage> passages, std::size_t index, Standing least) {
    const Passage& passage = passages[index];
    if (passage.standing < least || legibleCells(passage) == 0 || isStrayRow(passages, index))
        return false;
    return passage.firstPly == 0 || passage.followsPosition ||
           (passage.firstPly == 1 && passage.standing == Standing::Displayed && !passage.followsAtOnce);
}

/// A note may quote a game from its first move, and "1. ... P-K4" may answer the "1. P-K4" above it.
bool mayBePartOf(const Passage& outer, std::span<const Passage> passages, const Chain& inner) {
    const Passage& first = passages[inner.links.front().passage];
    if (first.followsPosition)
        return false;
    if (first.firstPly == 1)
        return lengthOf(outer) == 1;
    if (outer.isTabular && !first.isTabular && inner.links.size() > 1)
        return inner.links[1].missing > 0 || inner.links[1].isMisnumbered;
    return !inner.hasEnded && inner.links.size() == 1 &&
           ((outer.isTabular && !first.isTabular) || lengthOf(first) <= longestQuotedOpening);
}

std::vector<Chain> chainsOpenedBy(std::span<const Passage> passages, Standing least) {
    std::vector<Chain> chains;
    std::vector<bool> taken(passages.size());
    const auto startOf = [](const Chain& chain) { return chain.links.front().passage; };
    // From the last, so that a passage goes to the nearest game that can use it.
    for (std::size_t first = passages.size(); first-- > 0;) {
        if (!opensGame(passages, first, least))
            continue;
        const bool nextIsPart = !chains.empty() && mayBePartOf(passages[first], passages, chains.back());
        const std::size_t later = chains.size() - (nextIsPart ? 1 : 0);
        if (nextIsPart) {
            for (const Link& link : chains.back().links)
                taken[link.passage] = passages[link.passage].firstPly == 0;
        }
        Chain chain =
            chainFrom(passages, first, later > 0 ? startOf(chains[later - 1]) : passages.size(), taken);
        if (!chains.empty() && startOf(chains.back()) <= chain.links.back().passage)
            chains.pop_back();
        for (const Link& link : chain.links)
            taken[link.passage] = true;
        chains.push_back(std::move(chain));
    }
    std::ranges::reverse(chains);
    return chains;
}

} // namespace

std::vector<Chain> chainsOf(std::span<const Passage> passages) {
    std::vector<Chain> chains = chainsOpenedBy(passages, Standing::Displayed);
    if (std::ranges::none_of(chains, [](const Chain& chain) { return chain.isTabular && chain.nextPly > 4; }))
        chains = chainsOpenedBy(passages, Standing::Leading);
    if (!chains.empty())
        return chains;
    // A score in a sentence, one without numbers, or one that begins in mid-game.
    const auto isQuotedGame = [](const Passage& passage) {
        return passage.firstPly == 0 && legibleCells(passage) > 1;
    };
    const auto isFragment = [](const Passage& passage) {
        return passage.standing != Standing::Quoted &&
               legibleCells(passage) > (passage.firstPly && passage.standing == Standing::Displayed ? 0 : 1);
    };
    for (const auto& isStart : {+isQuotedGame, +isFragment}) {
        if (const auto first = std::ranges::find_if(passages, isStart); first != passages.end())
            chains.push_back(chainFrom(passages, static_cast<std::size_t>(first - passages.begin()),
                                       passages.size(), std::vector<bool>(passages.size())));
    }
    if (chains.size() == 2)
        chains.erase(chains.begin() + (chains[0].weight * weightOfRow < chains[1].weight ? 0 : 1));
    return chains;
}

std::optional<std::size_t> leftOver(std::span<const Passage> passages, const Chain& chain,
                                    std::size_t limit) {
    for (std::size_t index = chain.links.back().passage + 1; index < limit && !chain.hasEnded; ++index) {
        const Passage& passage = passages[index];
        const bool isSetLikeTheGame = !chain.isTabular || passage.standing == Standing::Displayed;
        if (passage.firstPly >= chain.nextPly &&
            (isSetLikeTheGame || passage.closing.verdict == Closing::Verdict::Resigns))
            return index;
        // What follows a variation may well be the variation's.
        if (passage.firstPly && passage.standing == Standing::Displayed)
            return passage.followsAtOnce ? std::optional(index) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace adoube::books
