#pragma once

#include "match/match_table.h"
#include "match/standings.h"

namespace adoube {

struct MatchPlan {
    MatchRules rules;
    /// Each is played twice, with the colours changed; at odds, the first engine gives them both times.
    std::vector<Game> openings;
    int games = 2;
    int tables = 1;
    std::optional<Sprt> test;
};

/// Well-known lines of four to six moves that leave the men level, in an order that the seed decides.
std::vector<Game> usualOpenings(std::uint32_t seed);

/// Plays a plan's games, several at once.
class Match : public QObject {
    Q_OBJECT

public:
    Match(MatchPlan plan, const EngineFactory& factory);

    void start();
    const Standings& standings() const { return standings_; }

signals:
    /// The standings already count it.
    void gameEnded(const adoube::PlayedGame& played);
    /// All are played, or the test has its answer, or an engine cannot be started.
    void finished();

private:
    struct Table {
        std::unique_ptr<MatchTable> players;
        std::optional<int> game;
    };

    void seat(Table& table);
    void record(Table& table, const PlayedGame& played);

    MatchPlan plan_;
    std::vector<Table> tables_;
    int begun_ = 0;
    std::map<int, GameScore> unpaired_; ///< by opening
    Standings standings_;
};

} // namespace adoube
