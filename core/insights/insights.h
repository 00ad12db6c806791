#pragma once

#include "insights/game_facts.h"

#include <map>

namespace adoube {

/// A game that a figure rests on, and the position in it that matters.
struct Example {
    std::size_t game = 0;
    std::uint32_t ply = 0;
    Color player = Color::White;
    std::optional<ErrorFact> error; ///< The error that was made there, if the figure counts errors.
};

/// The mean of some numbers.
class Mean {
public:
    void add(double value) {
        sum_ += value;
        ++count_;
    }
    int count() const { return count_; }
    /// None if no number has been added.
    std::optional<double> value() const { return count_ > 0 ? std::optional(sum_ / count_) : std::nullopt; }

private:
    double sum_ = 0;
    int count_ = 0;
};

/// The figures of some of a player's games, or of some of the moves in them. "Peers" are players of the
/// rating that the player had in each game. Scores and accuracies are percentages.
struct Group {
    std::vector<Example> games;
    EnumArray<GameScore, int, 3> results;
    Mean score;
    Mean peerScore;
    Mean accuracy;
    Mean peerAccuracy;
    Mean rating;
    int moves = 0;
    int errors = 0;
};

/// The errors of one kind.
struct ErrorGroup {
    ErrorKind kind;
    std::vector<Example> errors;
    double peerCount = 0; ///< How many the peers would make in as many moves.
};

/// The games in which one side stood to win, and how many of them ended well for the player.
struct Turnaround {
    std::vector<Example> successes;
    std::vector<Example> failures;
    Mean peerShare;

    std::size_t count() const { return successes.size() + failures.size(); }
    /// A percentage. count() must not be 0.
    double share() const {
        return 100.0 * static_cast<double>(successes.size()) / static_cast<double>(count());
    }
};

/// The games with one colour in one opening, whatever the variation.
struct OpeningGroup {
    std::string_view name;
    Color color = Color::White;
    Group group;
};

/// A report on one player's games.
struct Insights {
    Group all;
    ByColor<Group> byColor;
    ByPhase<Group> byPhase;
    /// How many errors the peers would make in as many moves of each phase.
    ByPhase<double> peerErrorsByPhase;
    EnumArray<Speed, Group, allSpeeds.size()> bySpeed;
    /// These have no peers, because the norms come from games without clocks.
    EnumArray<ClockLeft, Group, allClockLefts.size()> byClock;
    std::vector<Example> lostOnTime;
    std::vector<OpeningGroup> openings; ///< The most played come first.
    std::vector<ErrorGroup> errors;     ///< The commonest come first.
    Turnaround converted;
    Turnaround saved;
    /// The games by day, by month or by year, whichever is the shortest that makes few enough groups. The
    /// parts of a key that are too fine are 0.
    std::map<GameDate, Group> trend;
};

/// Adds up the games. A game that gives no rating for the player is compared with players of `usualRating`.
Insights insightsOf(std::span<const GameFacts> games, Elo usualRating);

/// The rating to assume where nothing is known.
inline constexpr Elo averageRating{1500};

} // namespace adoube
