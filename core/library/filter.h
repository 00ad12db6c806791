#pragma once

#include "library/block_index.h"
#include "library/material.h"
#include "library/search_terms.h"

namespace adoube {

/// A range of years or ratings that includes both its ends. 0 stands for an unknown number, and lies in no
/// range.
struct NumberRange {
    int least = 1;
    int most = 9999;

    bool contains(int number) const { return number > 0 && number >= least && number <= most; }
    bool operator==(const NumberRange&) const = default;
};

/// Reads "1858", "1857-1859", "2600-", "2600+" or "-1900". Returns none for other text, or if the ends are
/// reversed.
std::optional<NumberRange> parseNumberRange(std::string_view text);

/// Which games a filter accepts: all, those without a handicap (Level), or those with one (AtOdds).
enum class OddsChoice : std::uint8_t { Either, Level, AtOdds };

/// Conditions on a game's tags and starting position, all of which must hold. A member left at its default
/// accepts every game. Each word of a text member must occur in the tags that it applies to, in any order and
/// perhaps within a longer word, ignoring case and accents. Only the first 16 words of each member count.
struct GameFilter {
    /// These words are sought in the players, event, site, title, opening and year. A name in double
    /// quotes must be the whole name of either player; see mixedTermsOf().
    std::string anywhere;
    /// These words must all be in the name of one player. In double quotes they are the whole name; see
    /// playerTermsOf().
    std::string player;
    /// This is the colour that `player` must have.
    std::optional<Color> color;
    /// These words are sought in the event and the site.
    std::string event;
    /// These words are sought in the opening's ECO code and name.
    std::string opening;
    std::optional<NumberRange> years;
    /// At least one player must have a rating, and every known rating must be in the range.
    std::optional<NumberRange> rating;
    std::optional<Result> result;
    OddsChoice odds = OddsChoice::Either;
    std::optional<OddsKind> oddsKind; ///< One particular handicap. If it is set, `odds` is ignored.

    bool operator==(const GameFilter&) const = default;
};

/// Lets filters find each opening by a second name, besides its English one. The names are in the order of
/// allOpenings(), or there are none. Any thread may call this.
void setLocalOpeningNames(std::vector<std::string> names);

/// A GameFilter prepared for testing many games. Each search word is given one bit, so that matching a game's
/// text takes a few mask tests. It is immutable, so threads may share it. Games are tested through a
/// BlockFilter.
class CompiledFilter {
public:
    explicit CompiledFilter(const GameFilter& filter);

    /// Applies a CompiledFilter to the games of one block. It searches the block's names for the words once,
    /// when it is constructed. The filter and the block must outlive it.
    class BlockFilter {
    public:
        BlockFilter(const CompiledFilter& compiled, const BlockIndex& block);

        /// Returns those of `games` that pass. Bit i stands for the game at `firstInBlock + i`.
        std::uint64_t passing(std::size_t firstInBlock, std::uint64_t games) const;

    private:
        std::uint64_t withTerms(std::size_t firstInBlock, std::uint64_t games) const;
        /// Tests all but the terms.
        bool meetsConditions(std::size_t indexInBlock) const;

        const CompiledFilter& compiled_;
        const BlockIndex& block_;
        /// For each name in the block, the bits of the words that it contains.
        std::vector<std::uint64_t> wordsInNames_;
        bool lacksATerm_ = false; ///< Whether some term matches nothing in the whole block.
    };

private:
    /// Adds terms to `terms_`, and returns the mask of their bits.
    std::uint64_t addTerms(std::vector<SearchTerm> terms);
    /// Returns the bits of the search words that occur in a folded text.
    std::uint64_t wordsIn(std::string_view text) const;

    GameFilter filter_;
    bool hasConditions_;            ///< Whether the filter asks for more than its terms.
    std::vector<SearchTerm> terms_; ///< Term i has bit i in every mask.
    std::uint64_t quoted_ = 0;      ///< These terms are names, which only a player can match.
    /// These four masks hold the words of the GameFilter members with the same names.
    std::uint64_t anywhere_;
    std::uint64_t player_;
    std::uint64_t event_;
    std::uint64_t opening_;
    std::vector<std::uint64_t> wordsInOpenings_; ///< A mask for each OpeningNumber.
    std::uint64_t besideNames_ = 0;              ///< An opening or a year can match these terms.
    /// The value and the bit of each word that is a number.
    std::vector<std::pair<int, std::uint64_t>> yearWords_;
};

} // namespace adoube
