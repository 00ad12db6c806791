#include "workspace/four_handed_session.h"

#include "chaturanga/computer_player.h"
#include "jobs/background.h"

namespace adoube {

FourHandedSession::FourHandedSession(WorkspaceServices services)
    : services_(std::move(services)), random_(services_.play.seed) {
    // Up to three computers move in a row, so each waits longer than a single opponent does.
    pause_.setSingleShot(true);
    pause_.setInterval(2 * services_.play.leastThought);
    connect(&pause_, &QTimer::timeout, this, &FourHandedSession::playChosenTurn);
}

FourHandedSession::~FourHandedSession() {
    halt();
    if (hasRecoveryFile_)
        services_.recovery.release(*slot_);
}

void FourHandedSession::show(chaturanga::Game game) {
    game_ = std::move(game);
    emit changed();
}

void FourHandedSession::play(chaturanga::Game game, RecoveryStore::Slot slot) {
    game_ = std::move(game);
    slot_ = std::move(slot);
    cursor_ = game_.length();
    isLive_ = true;
    beginTurn();
}

void FourHandedSession::goTo(std::size_t turns) {
    if (turns <= game_.length() && std::exchange(cursor_, turns) != turns)
        emit changed();
}

void FourHandedSession::setPaused(bool isPaused) {
    if (isLive_ && std::exchange(isPaused_, isPaused) != isPaused)
        beginTurn();
}

bool FourHandedSession::awaitsPerson() const {
    const chaturanga::Position& last = game_.lastPosition();
    return isLive_ && !isPaused_ && !game_.seats()[last.commander()] &&
           !last.legalMoves(game_.nextThrow()).empty();
}

std::vector<chaturanga::Move> FourHandedSession::allowedMoves() const {
    return awaitsPerson() && isAtEnd() ? position().legalMoves(game_.nextThrow())
                                       : std::vector<chaturanga::Move>();
}

void FourHandedSession::enterMove(chaturanga::Move move) {
    if (std::ranges::count(allowedMoves(), move) > 0)
        record({game_.nextThrow(), move});
}

std::optional<std::size_t> FourHandedSession::takeBackTarget() const {
    const chaturanga::Seats seats = game_.seats();
    for (std::size_t turns = game_.length(); isLive_ && turns > 0; --turns) {
        if (game_.mainLine.turns[turns - 1].turn.move && !seats[game_.positionAt(turns - 1).commander()])
            return turns - 1;
    }
    return std::nullopt;
}

void FourHandedSession::takeBack() {
    const auto target = takeBackTarget();
    if (!target)
        return;
    game_.truncate(*target);
    cursor_ = *target;
    beginTurn();
}

void FourHandedSession::requestHint() {
    if (!awaitsPerson())
        return;
    goTo(game_.length());
    think(chaturanga::Strength::Strong, [this](const chaturanga::Turn& turn) {
        hint_ = turn.move;
        emit changed();
    });
}

std::optional<chaturanga::Army> FourHandedSession::actingPerson() const {
    return firstPersonIn(game_.seats(), game_.lastPosition().commander());
}

void FourHandedSession::resign(chaturanga::Team loser) {
    if (!isLive_)
        return;
    game_.setOutcome(chaturanga::Outcome{opposite(loser), chaturanga::EndReason::Resignation});
    beginTurn();
}

void FourHandedSession::record(const chaturanga::Turn& turn) {
    // Someone who is looking back over the game is not dragged away by the computer's move.
    cursor_ += isAtEnd() ? 1 : 0;
    game_.play(turn);
    emit turnPlayed();
    beginTurn();
}

void FourHandedSession::beginTurn() {
    halt();
    const auto outcome = game_.outcome();
    const bool hadRecoveryFile = std::exchange(hasRecoveryFile_, !outcome && game_.length() > 0);
    game_.setOutcome(outcome);
    if (hasRecoveryFile_)
        services_.recovery.keep(*slot_, game_);
    else if (game_.length() > 0)
        services_.myGames.add(*slot_, game_);
    else if (hadRecoveryFile)
        services_.recovery.discard(*slot_);

    if (outcome) {
        isLive_ = isPaused_ = false;
        emit finished();
    } else if (!isPaused_ && !awaitsPerson()) {
        pause_.start();
        think(game_.seats()[game_.lastPosition().commander()].value_or(chaturanga::Strength::Easy),
              [this](const chaturanga::Turn& turn) {
                  chosenTurn_ = turn;
                  playChosenTurn();
              });
    }
    emit changed();
}

void FourHandedSession::halt() {
    std::exchange(thinking_, {}).request_stop();
    pause_.stop();
    chosenTurn_.reset();
    hint_.reset();
}

void FourHandedSession::think(chaturanga::Strength strength,
                              const std::function<void(const chaturanga::Turn&)>& done) {
    const std::stop_token stop = thinking_.get_token();
    inBackground(
        services_.pool, this,
        [game = game_, strength, seed = static_cast<std::uint32_t>(random_()), stop] {
            return chooseTurn(game, strength, seed, stop);
        },
        [stop, done](const chaturanga::Turn& turn) {
            if (!stop.stop_requested())
                done(turn);
        });
}

void FourHandedSession::playChosenTurn() {
    if (chosenTurn_ && !pause_.isActive())
        record(chaturanga::Turn(*chosenTurn_));
}

} // namespace adoube
