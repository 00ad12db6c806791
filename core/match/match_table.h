#pragma once

#include "match/adjudicator.h"
#include "match/match_player.h"
#include "play/live_game.h"

namespace adoube {

/// Which of the match's two engines is meant, in the order of the command line.
enum class Seat : std::uint8_t { First, Second };
inline constexpr std::array bothSeats{Seat::First, Seat::Second};

enum class Adjudication : std::uint8_t { Off, On };

/// The settings that all games of a match share.
struct MatchRules {
    EnumArray<Seat, PlayerSpec, 2> players; ///< Each must have an engine.
    TimeBudget clock;                       ///< Each side's time at the start, and its increment.
    std::optional<std::uint64_t> nodes;     ///< A limit for each move, which replaces the clock.
    Adjudication adjudication = Adjudication::On;
};

/// A finished game of a match.
struct PlayedGame {
    Game game;
    Color firstsColor = Color::White;
    std::optional<Seat> defaulter;    ///< The engine that failed or ran out of time, if one did.
    std::optional<EngineFault> fault; ///< None if the defaulter ran out of time.
};

/// Two engines that play each other, one game at a time. It warms them up, runs each game as a LiveGame, and
/// adjudicates it. A Match owns one table for each game that runs at once.
class MatchTable : public QObject {
    Q_OBJECT

public:
    MatchTable(const MatchRules& rules, const EngineFactory& factory);

    /// Plays a game on from the end of the opening's main line. It ends in finished().
    void play(Game opening, Color firstsColor);

signals:
    void finished(const adoube::PlayedGame& played);

private:
    Seat seatOf(Color color) const { return color == played_.firstsColor ? Seat::First : Seat::Second; }
    Pairing pairing() const;
    void beginGame();
    void considerAdjudication();
    void loseByFault(Seat seat, EngineFault fault);
    void reportGame();

    MatchRules rules_;
    EnumArray<Seat, std::unique_ptr<MatchPlayer>, 2> players_;
    int warmingUp_ = 0; ///< The number of engines that are not yet ready for the game.
    std::unique_ptr<LiveGame> game_;
    PlayedGame played_;
    Adjudicator adjudicator_;
};

} // namespace adoube
