#include "library/duplicates.h"

#include "library/name_matcher.h"

#include <algorithm>
#include <map>

namespace adoube {
namespace {

/// Games shorter than this recur often, even between the same two players, so their fields must be equal too.
constexpr std::size_t distinctivePlies = 20;
/// Games of this length are never played twice, so copies may differ in month and day.
constexpr std::size_t uniquePlies = 60;

Digest fingerprintOf(const IndexedGame& game) {
    const std::span<const Move> moves = game.moves();
    auto fingerprint = static_cast<std::uint64_t>(game.start().position.key());
    const auto add = [&fingerprint](Digest digest) {
        fingerprint = fingerprint * 31 + static_cast<std::uint64_t>(digest);
    };
    add(digestOf({reinterpret_cast<const char*>(moves.data()), moves.size_bytes()}));
    if (moves.size() < distinctivePlies) {
        for (const Field field : allFields)
            add(digestOf(game.foldedText(field)));
    }
    return Digest{fingerprint};
}

/// Whether two values are equal, or either is 0, which means unknown.
bool mayAgree(int one, int other) {
    return one == other || one == 0 || other == 0;
}

/// The tags that can tell apart two games with the same moves.
struct IdentifyingTags {
    NameMatcher::Number white = 0;
    NameMatcher::Number black = 0;
    GameDate date;
    Result result = Result::Unfinished;

    auto operator<=>(const IdentifyingTags&) const = default;
};

/// Sorts games with the same moves into groups of copies. Each group is indexed by the players and date of
/// its first game, so that a game is compared only with the groups that it may belong to.
class CopyGrouper {
public:
    CopyGrouper(const CollectionIndex& collection, std::span<const Hit> games)
        : names_(playersOf(collection, games)),
          isUnique_(collection[games.front().game].moves().size() >= uniquePlies) {}

    void add(const IndexedGame& game, Hit hit) {
        const IdentifyingTags own{names_.numberOf(game.foldedText(Field::White)),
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
        std::vector<IdentifyingTags> variants;
    };
    using ByDate = std::multimap<GameDate, std::size_t>;
    using ByOpponent = std::map<NameMatcher::Number, ByDate>;

    static std::vector<std::string_view> playersOf(const CollectionIndex& collection,
                                                   std::span<const Hit> games) {
        std::vector<std::string_view> names;
        for (const Hit hit : games) {
            for (const Color color : allColors)
                names.push_back(collection[hit.game].foldedText(playerField(color)));
        }
        return names;
    }

    /// Returns the number of the first group that the game fits, or else of a new one.
    std::size_t join(const IdentifyingTags& own) {
        std::size_t first = groups_.size();
        const auto isCopy = [&](const IdentifyingTags& other) { return areCopies(own, other); };
        forEachCandidate(own, [&](std::size_t group) {
            // A copy with vague tags may match two games that do not match each other, so it must match every
            // variant in the group.
            if (group < first && std::ranges::all_of(groups_[group].variants, isCopy))
                first = group;
            ++comparisons_;
        });
        if (first == groups_.size()) {
            groups_.emplace_back();
            byPlayer_[Color::White][own.white][own.black].emplace(own.date, first);
            byPlayer_[Color::Black][own.black][own.white].emplace(own.date, first);
        }
        if (constexpr std::size_t maxVariants = 32; groups_[first].variants.size() < maxVariants)
            groups_[first].variants.push_back(own);
        return first;
    }

    bool areCopies(const IdentifyingTags& one, const IdentifyingTags& other) const {
        const bool mayBeOneDay =
            mayAgree(one.date.month, other.date.month) && mayAgree(one.date.day, other.date.day);
        return mayAgree(one.date.year, other.date.year) && (mayBeOneDay || isUnique_) &&
               mayAgree(indexOf(one.result), indexOf(other.result)) &&
               names_.mayBeOnePlayer(one.white, other.white) && names_.mayBeOnePlayer(one.black, other.black);
    }

    /// Calls `visit` with each group whose players and date may match. For speed it starts from the player
    /// with fewer matching names, and then goes through the shorter list of opponents.
    template <typename Visit>
    void forEachCandidate(const IdentifyingTags& own, const Visit& visit) {
        const bool whiteFirst = names_.matchesOf(own.white).size() <= names_.matchesOf(own.black).size();
        const NameMatcher::Number opponent = whiteFirst ? own.black : own.white;
        for (const NameMatcher::Number player : names_.matchesOf(whiteFirst ? own.white : own.black)) {
            const ByOpponent& opponents = byPlayer_[whiteFirst ? Color::White : Color::Black][player];
            comparisons_ += std::min(opponents.size(), names_.matchesOf(opponent).size());
            if (opponents.size() < names_.matchesOf(opponent).size()) {
                for (const auto& [name, groups] : opponents) {
                    if (names_.mayBeOnePlayer(opponent, name))
                        forEachWithDate(groups, own.date, visit);
                }
                continue;
            }
            for (const NameMatcher::Number name : names_.matchesOf(opponent)) {
                if (const auto found = opponents.find(name); found != opponents.end())
                    forEachWithDate(found->second, own.date, visit);
            }
        }
    }

    /// Calls `visit` with each group whose year is the same or unknown. For short games, the same must hold
    /// of the month.
    template <typename Visit>
    void forEachWithDate(const ByDate& groups, GameDate date, const Visit& visit) const {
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

    NameMatcher names_;
    bool isUnique_;
    std::vector<Group> groups_;
    std::map<IdentifyingTags, std::size_t> groupOf_;
    ByColor<std::map<NameMatcher::Number, ByOpponent>> byPlayer_;
    std::size_t comparisons_ = 0;
};

} // namespace

Duplicates findDuplicates(const CollectionIndex& collection, const Hits& among, const std::stop_token& stop) {
    std::vector<std::pair<Digest, std::uint32_t>> fingerprints;
    for (std::uint32_t i = 0; i < among.size() && !stop.stop_requested(); ++i) {
        // The index knows too little of a game that could not be read whole, or of a diagram.
        if (const IndexedGame game = collection[among[i].game];
            game.entry().problemCount == 0 && game.entry().form != GameForm::Unplayable)
            fingerprints.emplace_back(fingerprintOf(game), i);
    }
    std::ranges::sort(fingerprints);

    Duplicates duplicates;
    Hits alike;
    for (std::size_t i = 0; i < fingerprints.size() && !stop.stop_requested(); ++i) {
        const Hit hit = among[fingerprints[i].second];
        if (alike.empty() ||
            std::ranges::equal(collection[alike.front().game].moves(), collection[hit.game].moves()))
            alike.push_back(hit);
        if (i + 1 < fingerprints.size() && fingerprints[i + 1].first == fingerprints[i].first)
            continue;
        if (alike.size() > 1) {
            CopyGrouper grouper(collection, alike);
            for (std::size_t member = 0; member < alike.size() && !stop.stop_requested(); ++member)
                grouper.add(collection[alike[member].game], alike[member]);
            std::move(grouper).addTo(duplicates);
        }
        alike.clear();
    }
    std::ranges::sort(duplicates.groups, {}, [](const Hits& group) { return group.front().game; });
    return duplicates;
}

} // namespace adoube
