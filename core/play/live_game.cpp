#include "play/live_game.h"

#include "learning/career.h"
#include "pgn/comment_commands.h"

#include <algorithm>

namespace adoube {

using namespace std::chrono_literals;

LiveGame::LiveGame(Document& document, Pairing pairing, const PlayServices& services)
    : document_(document), pairing_(std::move(pairing)), adviser_({}, services.engines) {
    for (const Color color : allColors) {
        if (pairing_.players[color].isHuman())
            continue;
        computers_[color] = std::make_unique<EnginePlayer>(color, pairing_.players[color], services.engines,
                                                             services.leastThought, services.seed);
        connect(computers_[color].get(), &EnginePlayer::moveChosen, this, &LiveGame::hearComputer);
        connect(computers_[color].get(), &EnginePlayer::engineReplaced, this, &LiveGame::engineReplaced);
        const FallbackEngine* engine = &computers_[color]->fallbackEngine();
        // The game waits, so that the computer does not lose on time, and going on tries the engine again.
        connect(engine, &FallbackEngine::failed, this, [this] { setPaused(true); });
        // Loading is not thinking. This is queued because it also comes while a turn is being ended.
        connect(
            engine, &FallbackEngine::startingChanged, this,
            [this] {
                if (!isUnderway())
                    return;
                stopClock();
                runClock();
                emit changed();
            },
            Qt::QueuedConnection);
    }
    if (pairing_.clocks)
        clock_.emplace(*pairing_.clocks, services.now);
    clockAlarm_.setSingleShot(true);
    clockAlarm_.setTimerType(Qt::PreciseTimer);
    connect(&clockAlarm_, &QTimer::timeout, this, &LiveGame::checkClock);
    connect(&adviser_, &FallbackEngine::moveChosen, this, [this](Move move) {
        hint_ = move;
        emit changed();
    });
}

void LiveGame::begin(const std::optional<ClockReadings>& readings) {
    if (clock_) {
        ByColor<Clock::Dial> dials = recordedDials();
        for (const Color color : allColors)
            dials[color].remaining = readings ? (*readings)[color] : dials[color].remaining;
        clock_->set(dials);
    }
    document_.goTo(end());
    beginTurn();
}

std::optional<Color> LiveGame::actingHuman() const {
    return pairing_.players[turn()].isHuman() ? turn() : pairing_.soleHuman();
}

MoveList LiveGame::allowedMoves() const {
    return touch_ ? touch_->moves : document_.arbiter().allowedMoves(document_.game(), end());
}

void LiveGame::playMove(Move move) {
    const MoveList allowed = allowedMoves();
    if (awaitsHuman() && std::ranges::find(allowed, move) != allowed.end())
        makeMove(move);
}

void LiveGame::hearComputer(Move move) {
    const EnginePlayer& computer = *computers_[turn()];
    const Game& game = document_.game();
    if (computer.resigns(game, document_.arbiter(), clock_)) {
        resign(turn());
        return;
    }
    if (document_.arbiter().mayDemandMate(game, turn()) && computer.demandsMate(game))
        recordDemand(turn());
    makeMove(move);
}

void LiveGame::amend(const std::function<void(Game&)>& change) {
    document_.advance([&](Game& game) {
        change(game);
        return document_.cursor();
    });
}

void LiveGame::makeMove(Move move) {
    checkClock();
    if (outcome_)
        return;
    record(move);
    beginTurn();
}

void LiveGame::record(Move move) {
    const Color mover = turn();
    if (clock_)
        clock_->completeMove(mover);
    if (drawOffer_ != mover)
        drawOffer_.reset();
    forgetTurn();
    // Someone who is looking back over the game is not dragged away, unless the move is his own.
    const bool follows = document_.cursor() == end() || pairing_.players[mover].isHuman();
    document_.advance([&](Game& game) {
        NodeId id = game.add(game.endOfLine(), move);
        if (clock_)
            setClock(game.notes(id).after, clock_->remaining(mover));
        if (document_.arbiter().mustPass(game, id))
            id = game.add(id, Move::pass());
        return follows ? id : document_.cursor();
    });
}

void LiveGame::forgetTurn() {
    hint_.reset();
    touch_.reset();
    isAdjusting_ = false;
}

void LiveGame::beginTurn() {
    halt();
    const History history = document_.game().history(end());
    if (const auto ending = document_.arbiter().outcomeAt(document_.game(), end())) {
        finish(*ending);
        return;
    }
    EnginePlayer* computer = computers_[turn()].get();
    // The one who has just moved may claim too, as if he had declared that move.
    const auto wantsDraw = [this](const auto& player) {
        return player && player->claimsDraw(document_.arbiter());
    };
    if (const auto claims = document_.arbiter().claimableDraws(history);
        !claims.empty() && std::ranges::any_of(computers_, wantsDraw)) {
        finish({Result::Draw, claims.front()});
        return;
    }
    if (!paused_) {
        runClock();
        if (computer)
            computer->think(document_.game(), document_.arbiter(), clock_);
    }
    emit changed();
}

void LiveGame::halt() {
    for (const auto& computer : computers_) {
        if (computer)
            computer->interrupt();
    }
    adviser_.cancel();
    stopClock();
}

void LiveGame::stopClock() {
    clockAlarm_.stop();
    if (clock_)
        clock_->stop();
}

void LiveGame::finish(Outcome outcome) {
    halt();
    outcome_ = document_.arbiter().judge(outcome);
    paused_ = false;
    forgetTurn();
    drawOffer_.reset();
    document_.advance([this](Game& game) {
        game.setResult(outcome_->result);
        game.tags().set("Termination", outcome_->reason == EndReason::FlagFall ? "time forfeit" : "normal");
        return game.endOfLine();
    });
    emit finished();
    emit changed();
}

void LiveGame::setPaused(bool paused) {
    checkClock();
    if (!outcome_ && std::exchange(paused_, paused) != paused)
        beginTurn();
}

void LiveGame::runClock() {
    // Nobody loses time before the first move has been made.
    if (!clock_ || end() == NodeId::Root)
        return;
    if (const auto& computer = computers_[turn()]; computer && computer->fallbackEngine().isStarting())
        return;
    clock_->run(turn());
    clockAlarm_.start(0ms);
}

void LiveGame::checkClock() {
    const auto running = clock_ ? clock_->running() : std::nullopt;
    if (!running)
        return;
    const auto remaining = clock_->remaining(*running);
    if (remaining == 0ms) {
        finish(forfeit(document_.game().position(end()).board(), *running, EndReason::FlagFall));
        return;
    }
    const bool low = clock_->isLow(*running);
    clockAlarm_.start(clock_->delayLeft(*running) +
                      (low ? remaining : remaining - clock_->lowMark(*running)));
    if (!std::exchange(warned_[*running], low) && low)
        emit timeRanLow(*running);
}

ByColor<Clock::Dial> LiveGame::recordedDials() const {
    const Game& game = document_.game();
    ByColor<Clock::Dial> dials{{clock_->initialDial(Color::White), clock_->initialDial(Color::Black)}};
    for (const NodeId id : game.mainLine()) {
        Clock::Dial& dial = dials[opposite(game.position(id).turn())];
        if (!game.move(id).isPass())
            dial = {clockOf(game.notes(id).after).value_or(dial.remaining), dial.movesMade + 1};
    }
    return dials;
}

std::optional<NodeId> LiveGame::takeBackTarget() const {
    const Game& game = document_.game();
    for (NodeId id = end(); !outcome_ && id != NodeId::Root; id = game.parent(id)) {
        if (!game.move(id).isPass() && pairing_.players[opposite(game.position(id).turn())].isHuman())
            return id;
    }
    return std::nullopt;
}

void LiveGame::takeBack() {
    const auto target = takeBackTarget();
    if (!target)
        return;
    halt();
    forgetTurn();
    drawOffer_.reset();
    document_.advance([&](Game& game) {
        game.remove(*target);
        markAsAided(game);
        if (const auto demand = demandOf(game); demand && !demand->movesLeft(game, game.endOfLine()))
            setDemand(game, std::nullopt);
        return game.parent(*target);
    });
    for (const auto& computer : computers_) {
        if (computer)
            computer->forgetBeyond(document_.game());
    }
    begin();
}

std::vector<FallbackEngine*> LiveGame::engines() {
    std::vector engines{&adviser_};
    for (const auto& computer : computers_) {
        if (computer)
            engines.push_back(&computer->fallbackEngine());
    }
    return engines;
}

void LiveGame::restartEngines() {
    for (FallbackEngine* engine : engines())
        engine->restart();
}

void LiveGame::requestHint() {
    if (!awaitsHuman())
        return;
    const Game& game = document_.game();
    document_.goTo(end());
    amend(markAsAided);
    hint_ = touch_ ? std::nullopt : document_.arbiter().customaryMove(game, end());
    const MoveList allowed = allowedMoves();
    if (!hint_)
        adviser_.search({.history = game.history(end()),
                         .variant = game.variant(),
                         .limits = {.moveTime = 500ms},
                         .onlyMoves = {allowed.begin(), allowed.end()},
                         .rules = houseRulesAt(game, end())});
    emit changed();
}

bool LiveGame::canOfferDraw() const {
    const Game& game = document_.game();
    ByColor<bool> hasMoved;
    for (const NodeId id : game.mainLine())
        hasMoved[opposite(game.position(id).turn())] |= !game.move(id).isPass();
    return isUnderway() && actingHuman() && !drawOffer_ && hasMoved[Color::White] && hasMoved[Color::Black];
}

void LiveGame::offerDraw() {
    if (!canOfferDraw())
        return;
    drawOffer_ = actingHuman();
    const EnginePlayer* computer = computers_[opposite(*drawOffer_)].get();
    if (!computer)
        emit changed();
    else if (computer->acceptsDraw(document_.game(), document_.arbiter()))
        acceptDraw();
    else
        declineDraw();
}

void LiveGame::acceptDraw() {
    if (drawOffer_)
        finish({Result::Draw, EndReason::Agreement});
}

void LiveGame::declineDraw() {
    if (!std::exchange(drawOffer_, std::nullopt))
        return;
    emit changed();
    emit drawDeclined();
}

std::optional<LiveGame::Claim> LiveGame::findClaim() const {
    if (!awaitsHuman())
        return std::nullopt;
    const History history = document_.game().history(end());
    if (const auto claims = document_.arbiter().claimableDraws(history); !claims.empty())
        return Claim{claims.front()};
    for (const Move move : allowedMoves()) {
        History declared = history;
        declared.play(move);
        if (const auto claims = document_.arbiter().claimableDraws(declared); !claims.empty())
            return Claim{claims.front(), move};
    }
    return std::nullopt;
}

void LiveGame::claimDraw() {
    checkClock();
    const auto claim = findClaim();
    if (!claim)
        return;
    if (claim->declaredMove)
        record(*claim->declaredMove);
    finish({Result::Draw, claim->reason});
}

void LiveGame::resign(Color loser) {
    if (!outcome_)
        finish(forfeit(document_.game().position(end()).board(), loser, EndReason::Resignation));
}

} // namespace adoube
