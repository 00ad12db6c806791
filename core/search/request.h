#pragma once

#include "rules/house_rules.h"
#include "rules/outcome.h"
#include "search/score.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace adoube {

/// An approximate playing strength.
enum class Elo : std::uint16_t {};

/// The mover's clock.
struct TimeBudget {
    std::chrono::milliseconds remaining{};
    std::chrono::milliseconds increment{};
    std::optional<int> movesToGo;
};

/// A search ends at the first limit that it meets. With none, it runs until it is stopped.
struct SearchLimits {
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> moveTime;
    std::optional<TimeBudget> clock;

    bool isUnlimited() const { return !depth && !nodes && !moveTime && !clock; }
};

/// A player varies his openings, by a book or by lot among good moves. An analyst does not.
enum class OpeningPlay : std::uint8_t { Best, Varied };

/// A romantic plays the old gambits, and would rather attack than count the men.
enum class Style : std::uint8_t { Natural, Romantic };

/// A giver of odds counts the start as level, and expects his opponent to err.
enum class Footing : std::uint8_t { Even, GivingOdds };

/// Some engines search differently when no game is at stake.
enum class Purpose : std::uint8_t { Play, Analysis };

struct SearchRequest {
    History history;
    Variant variant = Variant::Standard;
    SearchLimits limits;
    int lineCount = 1;
    std::optional<Elo> strength; ///< none for full strength
    std::vector<Move> onlyMoves; ///< the legal moves to choose among; empty for all
    OpeningPlay opening = OpeningPlay::Best;
    Style style = Style::Natural;
    Footing footing = Footing::Even;
    HouseRules rules; ///< only the built-in engine plays to them
    Purpose purpose = Purpose::Play;
    /// An outside engine that has computed for so long is told to stop. Unlike a move time, this does not
    /// depend on how busy the machine is.
    std::optional<std::chrono::milliseconds> mostProcessorTime;
    /// The en passant square that the start's FEN named. A position forgets it if the capture is illegal.
    std::optional<Square> passedAtStart;
};

/// One of the best lines found so far. Its moves are legal and its score is exact, not a bound.
struct SearchLine {
    int place = 1; ///< 1 for the best
    int depth = 0;
    Score score;
    std::vector<Move> moves;
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};
};

} // namespace adoube
