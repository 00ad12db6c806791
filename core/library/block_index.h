#pragma once

#include "game/game_date.h"
#include "game/odds.h"
#include "library/digest.h"
#include "openings/openings.h"
#include "pgn/reader.h"

#include <memory>
#include <span>

namespace adoube {

/// The tags that are indexed as text.
enum class Field : std::uint8_t { White, Black, Event, Site, Round, Title };

inline constexpr auto allFields = firstValuesOf<Field, 6>();
inline constexpr EnumArray<Field, std::string_view, 6> fieldTags{
    {"White", "Black", "Event", "Site", "Round", "Title"}};

constexpr Field playerField(Color color) {
    return color == Color::White ? Field::White : Field::Black;
}

/// 0 where it is unknown.
using Rating = std::uint16_t;

/// The index of some consecutive games: one immutable block of bytes, the same in memory and on disk.
class BlockIndex {
public:
    /// All that a search of positions reads, kept small so that millions pass quickly.
    struct Entry {
        std::uint32_t firstMove = 0;
        std::uint32_t start = 0;
        std::array<Move, 4> opening; ///< again, for the positions that most games reach
        ByColor<Rating> ratings;
        Result result = Result::Unfinished;
        GameForm form = GameForm::Score;
        std::uint8_t fewestPieces = 0;
        std::uint8_t problemCount = 0;
    };
    struct Heading {
        EnumArray<Field, std::uint32_t, allFields.size()> names;
        GameDate date;
        OpeningNumber opening = OpeningNumber::None;
    };
    /// Where a game's section lies in the text of the segment.
    struct Extent {
        std::uint32_t offset = 0;
        std::uint32_t checksum = 0;
        std::uint32_t line = 1;
        std::uint32_t column = 1;
    };
    struct Start {
        Position position;
        std::optional<Odds> odds;
    };
    /// Where a name ends, and the next begins.
    struct NameEnd {
        std::uint32_t written = 0;
        std::uint32_t folded = 0;
    };
    struct Totals {
        std::uint32_t problems = 0;
        std::uint32_t positionLines = 0;
    };
    /// The arrays, as views or as their owners.
    template <template <typename> typename Array>
    struct Parts {
        Array<Totals> totals;
        Array<Entry> entries;
        Array<Heading> headings;
        Array<Extent> extents;
        Array<Start> starts;
        Array<Move> moves;
        Array<std::uint64_t> signatures; ///< for each bit, a row with one bit for each game
        Array<NameEnd> nameEnds;
        Array<char> names;
        Array<char> foldedNames; ///< each followed by a line end

        template <typename Visit>
        void forEach(Visit visit) {
            [&](auto&... arrays) { (visit(arrays), ...); }(totals, entries, headings, extents, starts, moves,
                                                           signatures, nameEnds, names, foldedNames);
        }
    };
    template <typename Item>
    using View = std::span<const Item>;
    template <typename Item>
    using Store = std::vector<Item>;

    explicit BlockIndex(Parts<Store> parts);
    /// `bytes` are another segment's, checked by the caller and aligned to eight. `owner` keeps them alive.
    BlockIndex(std::string_view bytes, std::shared_ptr<const void> owner);

    /// Differs between builds whose segments differ.
    static Digest edition();
    static std::uint32_t checksumOf(std::string_view section) {
        return static_cast<std::uint32_t>(digestOf(section));
    }

    std::string_view bytes() const { return bytes_; }
    const Parts<View>& parts() const { return parts_; }
    const Totals& totals() const { return parts_.totals.front(); }
    std::size_t size() const { return parts_.entries.size(); }

    std::span<const Move> moves(std::size_t game) const {
        const std::size_t first = parts_.entries[game].firstMove;
        const std::size_t end = game + 1 < size() ? parts_.entries[game + 1].firstMove : parts_.moves.size();
        return parts_.moves.subspan(first, end - first);
    }
    std::string_view name(std::uint32_t number) const;
    std::string_view foldedName(std::uint32_t number) const;

private:
    void viewParts();

    std::shared_ptr<const void> owner_;
    std::string_view bytes_;
    Parts<View> parts_;
};

/// One game as a segment knows it. The segment must outlive it.
class IndexedGame {
public:
    IndexedGame(const BlockIndex& segment, std::size_t place) : segment_(&segment), place_(place) {}

    const BlockIndex::Entry& entry() const { return segment_->parts().entries[place_]; }
    const BlockIndex::Heading& heading() const { return segment_->parts().headings[place_]; }
    const BlockIndex::Start& start() const { return segment_->parts().starts[entry().start]; }
    /// The main line.
    std::span<const Move> moves() const { return segment_->moves(place_); }
    std::string_view text(Field field) const { return segment_->name(heading().names[field]); }
    std::string_view foldedText(Field field) const { return segment_->foldedName(heading().names[field]); }

    /// Of the game's section. None unless it was indexed from a text.
    std::optional<std::uint32_t> checksum() const {
        const auto extents = segment_->parts().extents;
        return extents.empty() ? std::nullopt : std::optional(extents[place_].checksum);
    }

    /// The mean of the ratings that are known.
    Rating rating() const {
        const auto [white, black] = entry().ratings.values;
        return static_cast<Rating>(white > 0 && black > 0 ? (white + black) / 2 : white + black);
    }
    /// Those that are indexed.
    Tags tags() const;

private:
    const BlockIndex* segment_;
    std::size_t place_;
};

} // namespace adoube
