#pragma once

#include "match/match_table.h"
#include "match/standings.h"

namespace adoube {

/// The settings of a match between two engines.
struct MatchPlan {
    MatchRules rules;
    /// The games start from these in turn, so there must be at least one. Each is played twice, with the
    /// colours swapped. At odds, the first engine gives the odds both times.
    std::vector<Game> openings;
    /// This is the number of games to play. It must be at least 1.
    int games = 2;
    /// This is how many games are played at once.
    int tables = 1;
    /// If this is set, the match ends early once the test has an answer.
    std::optional<Sprt> test;
};

/// Returns the named openings of four to six moves that leave the material level, shuffled by the seed.
std::vector<Game> usualOpenings(std::uint32_t seed);

/// Returns openings of shatranj, which has no named ones: the usual start and the two opening arrays in turn,
/// each followed by three random quiet moves for each side.
std::vector<Game> shatranjOpenings(std::uint32_t seed);

/// Plays the games of a match between two engines, several at once, and keeps the standings.
class Match : public QObject {
    Q_OBJECT

public:
    Match(MatchPlan plan, const EngineFactory& factory);

    void start();
    const Standings& standings() const { return standings_; }

signals:
    /// Reports a finished game, which standings() already counts.
    void gameEnded(const adoube::PlayedGame& played);
    /// Emitted when the last game has ended. Once the test has an answer or an engine cannot be started, no
    /// further game begins, but those in progress are played out.
    void finished();

private:
    /// A pair of engines that plays one game at a time.
    struct Table {
        std::unique_ptr<MatchTable> players;
        /// This is the number of the game in progress, from 0, or none if the table is idle.
        std::optional<int> game;
    };

    /// Starts the next game at this table, if any is left.
    void seat(Table& table);
    void record(Table& table, const PlayedGame& played);

    MatchPlan plan_;
    std::vector<Table> tables_;
    int begun_ = 0;
    /// This holds the first engine's score in whichever game of each pair ended first. The key is the pair's
    /// number.
    std::map<int, GameScore> unpaired_;
    Standings standings_;
};

} // namespace adoube
