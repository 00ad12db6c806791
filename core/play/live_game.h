#pragma once

#include "play/engine_player.h"
#include "document/document.h"
#include "game/touch_move.h"

#include <random>

namespace adoube {

/// What a game in play needs from outside. Tests replace the time, and the engines when they want a fault.
struct PlayServices {
    EngineFactory engines = makeEngine;
    TimeSource now = steadyTime;
    std::chrono::milliseconds leastThought{450};
    /// Decides what is random outside the search: colours, start positions and the computer's pauses.
    std::uint32_t seed = std::random_device()();
};

using ClockReadings = ByColor<std::chrono::milliseconds>;

/// Conducts a game along the main line of a document. The cursor may wander back meanwhile.
class LiveGame : public QObject {
    Q_OBJECT

public:
    LiveGame(Document& document, Pairing pairing, const PlayServices& services);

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

    /// Those that the arbiter allows, less those that a touch has ruled out.
    MoveList allowedMoves() const;
    /// A person's move. It is ignored unless it is his turn and the move is allowed.
    void playMove(Move move);
    void setPaused(bool paused);

    bool isUnderClubLaws() const { return document_.arbiter().laws().code == LawCode::Club; }
    /// The person to move has laid his hand on the man there. It binds him only under the club laws.
    void touch(Square square);
    const std::optional<Touch>& touched() const { return touch_; }
    /// Frees the next touch, or says that it is too late.
    void sayJadoube();
    bool isAdjusting() const { return isAdjusting_; }
    bool canDemandMate() const;
    void demandMate();

    bool canTakeBack() const { return takeBackTarget().has_value(); }
    /// To before the last move that a person made, clocks and all.
    void takeBack();

    /// Those of the computer's sides, and the one that gives hints.
    std::vector<FallbackEngine*> engines();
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
    void pieceAdjusted();
    void jadoubeTooLate();
    void mateDemanded(adoube::Color by);
    void timeRanLow(adoube::Color color);
    void finished();
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    struct Claim {
        EndReason reason = EndReason::Threefold;
        std::optional<Move> declaredMove;
    };

    NodeId end() const { return document_.game().endOfLine(); }
    void hearComputer(Move move);
    void makeMove(Move move);
    void recordDemand(Color by);
    /// Changes the game without moving the cursor.
    void amend(const std::function<void(Game&)>& change);
    void record(Move move);
    bool isBound() const { return touch_ && touch_->duty != Touch::Duty::None; }
    void forgetTurn();
    void beginTurn();
    void halt();
    void finish(Outcome outcome);
    void runClock();
    void stopClock();
    ByColor<Clock::Dial> recordedDials() const;
    std::optional<NodeId> takeBackTarget() const;
    std::optional<Claim> findClaim() const;

    Document& document_;
    Pairing pairing_;
    ByColor<std::unique_ptr<EnginePlayer>> computers_;
    FallbackEngine adviser_;
    std::optional<Clock> clock_;
    QTimer clockAlarm_;
    ByColor<bool> warned_;
    std::optional<Outcome> outcome_;
    std::optional<Move> hint_;
    std::optional<Color> drawOffer_;
    std::optional<Touch> touch_;
    bool isAdjusting_ = false;
    bool paused_ = false;
};

} // namespace adoube
