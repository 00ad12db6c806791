#include "library/duplicates.h"

#include "library/namesakes.h"

#include <algorithm>
#include <map>

namespace adoube {
namespace {

/// Shorter games are played over and over, even by the same two people.
constexpr std::size_t distinctivePlies = 20;
/// Longer ones are not played twice.
constexpr std::size_t uniquePlies = 60;

Digest fingerprintOf(const IndexedGame& game) {
    const std::span<const Move> moves = game.moves();
    auto print = static_cast<std::uint64_t>(game.start().position.key());
    const auto add = [&print](Digest digest) { print = print * 31 + static_cast<std::uint64_t>(digest); };
    add(digestOf({reinterpret_cast<const char*>(moves.data()), moves.size_bytes()}));
    if (moves.size() < distinctivePlies) {
        for (const Field field : allFields)
            add(digestOf(game.foldedText(field)));
    }
    return Digest{print};
}

bool mayAgree(int one, int other) {
    return one == other || one == 0 || other == 0;
}

/// All that can tell apart two games with the same moves.
struct Particulars {
    Namesakes::Number white = 0;
    Namesakes::Number black = 0;
    GameDate date;
    Result result = Result::Unfinished;

    auto operator<=>(const Particulars&) const = default;
};

/// Sorts games with the same moves into groups of copies. Groups are filed under their first games' players
/// and dates, so that a game meets only those that it may belong to.
class CopyGrouper {
public:
    CopyGrouper(const CollectionIndex& catalogue, std::span<const Hit> games)
        : names_(playersOf(catalogue, games)),
          isUnique_(catalogue[games.front().game].moves().size() >= uniquePlies) {}

    void add(const IndexedGame& game, Hit hit) {
        const Particulars own{names_.numberOf(game.foldedText(Field::White)),
                              names_.numberOf(game.foldedText(Field::Black)), game.heading().date,
                              game.entry().result};
        const auto [known, isNew] = groupOf_.try_emplace(own);
        if (isNew)
            known->second = join(own);
        groups_[known->second].games.push_back(hit);
    }

    void addTo(Duplicates& duplicates) && {
        duplicates.comparisons += comparisons_ + names_.comparisons();
        for (Group& group : groups_) {
            if (group.games.size() > 1)
                duplicates.groups.push_back(std::move(group.games));
        }
    }

private:
    struct Group {
        Hits games;
        std::vector<Particulars> spellings;
    };
    using ByDate = std::multimap<GameDate, std::size_t>;
    using ByOpponent = std::map<Namesakes::Number, ByDate>;

    static std::vector<std::string_view> playersOf(const CollectionIndex& catalogue,
                                                   std::span<const Hit> games) {
        std::vector<std::string_view> names;
        for (const Hit hit : games) {
            for (const Color color : allColors)
                names.push_back(catalogue[hit.game].foldedText(playerField(color)));
        }
        return names;
    }

    /// Returns the number of the first group that the game fits, or else of a new one.
    std::size_t join(const Particulars& own) {
        std::size_t first = groups_.size();
        const auto isCopy = [&](const Particulars& other) { return areCopies(own, other); };
        forEachCandidate(own, [&](std::size_t group) {
            // A vague copy fits two games that do not fit each other, so every member is asked.
            if (group < first && std::ranges::all_of(groups_[group].spellings, isCopy))
                first = group;
            ++comparisons_;
        });
        if (first == groups_.size()) {
            groups_.emplace_back();
            byPlayer_[Color::White][own.white][own.black].emplace(own.date, first);
            byPlayer_[Color::Black][own.black][own.white].emplace(own.date, first);
        }
        if (constexpr std::size_t mostAsked = 32; groups_[first].spellings.size() < mostAsked)
            groups_[first].spellings.push_back(own);
        return first;
    }

    bool areCopies(const Particulars& one, const Particulars& other) const {
        const bool mayBeOneDay =
            mayAgree(one.date.month, other.date.month) && mayAgree(one.date.day, other.date.day);
        return mayAgree(one.date.year, other.date.year) && (mayBeOneDay || isUnique_) &&
               mayAgree(indexOf(one.result), indexOf(other.result)) &&
               names_.mayBeOnePlayer(one.white, other.white) && names_.mayBeOnePlayer(one.black, other.black);
    }

    /// It begins with the player who has fewer namesakes, and then goes through the shorter list.
    template <typename Visit>
    void forEachCandidate(const Particulars& own, const Visit& visit) {
        const bool whiteFirst = names_.of(own.white).size() <= names_.of(own.black).size();
        const Namesakes::Number opponent = whiteFirst ? own.black : own.white;
        for (const Namesakes::Number player : names_.of(whiteFirst ? own.white : own.black)) {
            const ByOpponent& met = byPlayer_[whiteFirst ? Color::White : Color::Black][player];
            comparisons_ += std::min(met.size(), names_.of(opponent).size());
            if (met.size() < names_.of(opponent).size()) {
                for (const auto& [name, groups] : met) {
                    if (names_.mayBeOnePlayer(opponent, name))
                        forEachOfDate(groups, own.date, visit);
                }
                continue;
            }
            for (const Namesakes::Number name : names_.of(opponent)) {
                if (const auto found = met.find(name); found != met.end())
                    forEachOfDate(found->second, own.date, visit);
            }
        }
    }

    /// Those of the same year or of none, and within a year those of the same month or of none.
    template <typename Visit>
    void forEachOfDate(const ByDate& groups, GameDate date, const Visit& visit) const {
        const auto visitRange = [&](GameDate least, GameDate most) {
            for (auto group = groups.lower_bound(least); group != groups.end() && group->first <= most;
                 ++group)
                visit(group->second);
        };
        if (date.year == 0) {
            visitRange({}, {9999, 12, 31});
            return;
        }
        for (const std::uint16_t year : {date.year, std::uint16_t{0}}) {
            const bool hasMonth = date.month > 0 && !isUnique_;
            visitRange({year}, {year, hasMonth ? std::uint8_t{0} : std::uint8_t{12}, 31});
            if (hasMonth)
                visitRange({year, date.month}, {year, date.month, 31});
        }
    }

    Namesakes names_;
    bool isUnique_;
    std::vector<Group> groups_;
    std::map<Particulars, std::size_t> groupOf_;
    ByColor<std::map<Namesakes::Number, ByOpponent>> byPlayer_;
    std::size_t comparisons_ = 0;
};

} // namespace

Duplicates findDuplicates(const CollectionIndex& catalogue, const Hits& among, const std::stop_token& stop) {
    std::vector<std::pair<Digest, std::uint32_t>> prints;
    for (std::uint32_t i = 0; i < among.size() && !stop.stop_requested(); ++i) {
        // The index knows too little of a game that could not be read whole, or of a diagram.
        if (const IndexedGame game = catalogue[among[i].game];
            game.entry().problemCount == 0 && game.entry().form != GameForm::Unplayable)
            prints.emplace_back(fingerprintOf(game), i);
    }
    std::ranges::sort(prints);

    Duplicates duplicates;
    Hits alike;
    for (std::size_t i = 0; i < prints.size() && !stop.stop_requested(); ++i) {
        const Hit hit = among[prints[i].second];
        if (alike.empty() ||
            std::ranges::equal(catalogue[alike.front().game].moves(), catalogue[hit.game].moves()))
            alike.push_back(hit);
        if (i + 1 < prints.size() && prints[i + 1].first == prints[i].first)
            continue;
        if (alike.size() > 1) {
            CopyGrouper grouper(catalogue, alike);
            for (std::size_t place = 0; place < alike.size() && !stop.stop_requested(); ++place)
                grouper.add(catalogue[alike[place].game], alike[place]);
            std::move(grouper).addTo(duplicates);
        }
        alike.clear();
    }
    std::ranges::sort(duplicates.groups, {}, [](const Hits& group) { return group.front().game; });
    return duplicates;
}

} // namespace adoube
