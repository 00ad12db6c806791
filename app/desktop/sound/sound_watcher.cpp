#include "sound/sound_watcher.h"

namespace adoube {
namespace {

/// Returns the sound of the move that leads from `from` to `to`, or nothing if they are not one move apart.
/// The pass that follows a free move in a game at odds is not counted.
std::optional<SoundEvent> soundOfStep(const Game& game, NodeId from, NodeId to) {
    const NodeId id = game.move(to).isPass() ? game.parent(to) : to;
    if (game.move(id).isPass() || game.parent(id) != from)
        return std::nullopt;
    if (game.position(id).inCheck())
        return SoundEvent::Check;
    return game.position(from).capturedBy(game.move(id)) ? SoundEvent::Capture : SoundEvent::Move;
}

} // namespace

SoundWatcher::SoundWatcher(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace.document(), &Document::gameSelected, this, &SoundWatcher::rememberState);
    connect(&workspace.document(), &Document::cursorMoved, this, &SoundWatcher::onCursorMoved);
    connect(&workspace, &Workspace::playStarted, this, &SoundWatcher::watchLiveGame);
}

void SoundWatcher::watchLiveGame() {
    const LiveGame* play = workspace_.playedGame();
    // When a game is resumed, the cursor jumps to its end. That must be silent, even if it is only one move
    // on.
    cursor_ = end_;
    connect(play, &LiveGame::finished, this, [this] { emit soundWanted(SoundEvent::GameEnd); });
    connect(play, &LiveGame::timeRanLow, this, [this, play](Color color) {
        if (play->pairing().players[color].isHuman())
            emit soundWanted(SoundEvent::LowTime);
    });
}

void SoundWatcher::onCursorMoved() {
    const Document& document = workspace_.document();
    const Game& game = document.game();
    // A move in a live game is heard even while the user is looking at an earlier position.
    std::optional<SoundEvent> sound =
        workspace_.liveGame() ? soundOfStep(game, end_, game.endOfLine()) : std::nullopt;
    const bool undoneOrRedone = document.revision() != revision_ && document.revision() <= newestRevision_;
    if (!sound && !undoneOrRedone)
        sound = soundOfStep(game, cursor_, document.cursor());
    rememberState();
    if (sound)
        emit soundWanted(*sound);
}

void SoundWatcher::rememberState() {
    const Document& document = workspace_.document();
    cursor_ = document.cursor();
    end_ = document.game().endOfLine();
    revision_ = document.revision();
    newestRevision_ = std::max(newestRevision_, revision_);
}

} // namespace adoube
