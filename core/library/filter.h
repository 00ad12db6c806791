#pragma once

#include "library/block_index.h"
#include "library/material.h"

namespace adoube {

/// Both ends are included. A game for which the number is unknown lies in no range.
struct NumberRange {
    int least = 1;
    int most = 9999;

    bool contains(int number) const { return number > 0 && number >= least && number <= most; }
    bool operator==(const NumberRange&) const = default;
};

/// "1858", "1857-1859", "2600-", "2600+" or "-1900".
std::optional<NumberRange> parseNumberRange(std::string_view text);

enum class OddsChoice : std::uint8_t { Either, Level, AtOdds };

/// What a game's tags and start must be. Each word of a text must occur, in any order, case and accents
/// aside.
struct GameFilter {
    std::string anywhere; ///< in the players, event, site, title, opening or year
    std::string player;
    std::optional<Color> color; ///< the player's
    std::string event;          ///< or site
    std::string opening;        ///< its code or name
    std::optional<NumberRange> years;
    std::optional<NumberRange> rating; ///< each player's that is known
    std::optional<Result> result;
    OddsChoice odds = OddsChoice::Either;
    std::optional<OddsKind> oddsKind;

    bool operator==(const GameFilter&) const = default;
};

/// A filter made ready to be put to many games.
class CompiledFilter {
public:
    explicit CompiledFilter(const GameFilter& filter);

    /// The sieve for one segment, whose names it has looked through.
    class Mesh {
    public:
        Mesh(const CompiledFilter& sieve, const BlockIndex& segment);

        bool passes(std::size_t place) const { return sieve_.passesAll_ || examine(place); }

    private:
        bool examine(std::size_t place) const;
        bool hasWords(const BlockIndex::Heading& heading) const;

        const CompiledFilter& sieve_;
        const BlockIndex& segment_;
        std::vector<std::uint64_t> wordsInNames_;
    };

private:
    /// Returns a bit for each word of the text.
    std::uint64_t addWords(std::string_view text);
    std::uint64_t wordsIn(std::string_view text) const;

    GameFilter filter_;
    bool passesAll_;
    std::vector<std::string> words_;
    std::uint64_t anywhere_;
    std::uint64_t player_;
    std::uint64_t event_;
    std::uint64_t opening_;
    std::vector<std::uint64_t> wordsInOpenings_;
    std::vector<std::pair<int, std::uint64_t>> yearWords_;
};

} // namespace adoube
