#pragma once

#include "controllers/computer_player.h"
#include "controllers/document.h"

namespace adoube {

/// What a game in play needs from outside. Tests replace the time, and the engines when they want a fault.
struct PlayServices {
    EngineFactory engines = makeEngine;
    TimeSource now = steadyTime;
    std::chrono::milliseconds leastThought{450};
};

using ClockReadings = ByColor<std::chrono::milliseconds>;

/// Conducts a game along the main line of a document. The cursor may wander back meanwhile.
class Play : public QObject {
    Q_OBJECT

public:
    Play(Document& document, Pairing pairing, const PlayServices& services);

    /// Takes the game up from where its main line ends, with the clocks as its moves record them or as given.
    void begin(const std::optional<ClockReadings>& readings = std::nullopt);

    const Pairing& pairing() const { return pairing_; }
    const std::optional<Clock>& clock() const { return clock_; }
    const std::optional<Outcome>& outcome() const { return outcome_; }
    bool isPaused() const { return paused_; }
    bool isUnderway() const { return !outcome_ && !paused_; }
    Color turn() const { return document_.game().position(end()).turn(); }
    bool awaitsHuman() const { return isUnderway() && pairing_.players[turn()].isHuman(); }
    /// The person for whom the buttons act: the one against the computer, or the one to move.
    std::optional<Color> actingHuman() const;

    /// A person's move. It is ignored unless it is his turn and the arbiter allows it.
    void playMove(Move move);
    void setPaused(bool paused);

    bool canTakeBack() const { return takeBackTarget().has_value(); }
    /// To before the last move that a person made, clocks and all.
    void takeBack();

    /// Tries again each outside engine that has failed.
    void restartEngines();

    void requestHint();
    const std::optional<Move>& hint() const { return hint_; }

    /// Agreement needs a move from each player.
    bool canOfferDraw() const;
    void offerDraw();
    /// Who has offered a draw that is still open.
    const std::optional<Color>& drawOffer() const { return drawOffer_; }
    void acceptDraw();
    void declineDraw();
    /// On the present position, or by the move that would bring it about.
    bool canClaimDraw() const { return findClaim().has_value(); }
    void claimDraw();
    void resign(Color loser);

    /// Looks whether the running clock has run out or low. A timer calls it when either is due.
    void checkClock();

signals:
    /// Anything above may have changed.
    void changed();
    void drawDeclined();
    void timeRanLow(adoube::Color color);
    void finished();
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    struct Claim {
        EndReason reason = EndReason::Threefold;
        std::optional<Move> declaredMove;
    };

    NodeId end() const { return document_.game().endOfLine(); }
    void makeMove(Move move);
    void record(Move move);
    void beginTurn();
    void halt();
    void finish(Outcome outcome);
    void runClock();
    ByColor<Clock::Dial> recordedDials() const;
    std::optional<NodeId> takeBackTarget() const;
    std::optional<Claim> findClaim() const;

    Document& document_;
    Pairing pairing_;
    ByColor<std::unique_ptr<ComputerPlayer>> computers_;
    DependableEngine adviser_;
    std::optional<Clock> clock_;
    QTimer clockAlarm_;
    ByColor<bool> warned_;
    std::optional<Outcome> outcome_;
    std::optional<Move> hint_;
    std::optional<Color> drawOffer_;
    bool paused_ = false;
};

} // namespace adoube
