#pragma once

#include "engines/fallback_engine.h"
#include "game/arbiter.h"
#include "match/adjudicator.h"

namespace adoube {

enum class Seat : std::uint8_t { First, Second };
inline constexpr std::array bothSeats{Seat::First, Seat::Second};

struct Contestant {
    EngineSpec engine;
    std::optional<Elo> strength;
    Style style = Style::Natural;
    Footing asGiver = Footing::GivingOdds;
};

enum class Adjudication : std::uint8_t { Off, On };

struct MatchRules {
    EnumArray<Seat, Contestant, 2> contestants;
    TimeBudget clock;                   ///< for each side, at the start
    std::optional<std::uint64_t> nodes; ///< for each move, instead of the clock
    Adjudication adjudication = Adjudication::On;
};

struct PlayedGame {
    Game game;
    Color firstsColor = Color::White;
    /// Who lost by something other than the play, if anyone did.
    std::optional<Seat> defaulter;
    std::optional<EngineFault> fault; ///< none if he lost on time
};

/// Two engines that play each other, one game at a time. A draw is claimed as soon as it can be.
class MatchTable : public QObject {
    Q_OBJECT

public:
    MatchTable(const MatchRules& rules, const EngineFactory& factory);

    /// From the end of the opening's main line.
    void play(Game opening, Color firstsColor);

signals:
    void finished(const adoube::PlayedGame& played);

private:
    Color colorOf(Seat seat) const {
        return seat == Seat::First ? played_.firstsColor : opposite(played_.firstsColor);
    }
    void hearMove(Seat seat, Move move);
    void proceed();
    void loseByDefault(Seat seat, std::optional<EngineFault> fault);
    void finish(Result result, std::string_view termination);

    MatchRules rules_;
    EnumArray<Seat, std::unique_ptr<Engine>, 2> engines_;
    int warmingUp_ = 0; ///< engines that are not yet ready for the game
    PlayedGame played_;
    NodeId end_ = NodeId::Root;
    History history_;
    std::optional<Arbiter> arbiter_;
    ByColor<TimeBudget> clocks_;
    std::chrono::milliseconds moveBegan_{};
    Adjudicator adjudicator_;
    std::optional<Score> score_;
};

} // namespace adoube
