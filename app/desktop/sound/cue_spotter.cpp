#include "sound/cue_spotter.h"

namespace adoube {
namespace {

/// Nothing unless one move leads from the one node to the other. The pass after a free move is no move.
std::optional<Cue> cueOfStep(const Game& game, NodeId from, NodeId to) {
    const NodeId id = game.move(to).isPass() ? game.parent(to) : to;
    if (game.move(id).isPass() || game.parent(id) != from)
        return std::nullopt;
    if (game.position(id).inCheck())
        return Cue::Check;
    return game.position(from).capturedBy(game.move(id)) ? Cue::Capture : Cue::Move;
}

} // namespace

CueSpotter::CueSpotter(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace.document(), &Document::gameSelected, this, &CueSpotter::remember);
    connect(&workspace.document(), &Document::cursorMoved, this, &CueSpotter::noteCursor);
    connect(&workspace, &Workspace::playStarted, this, &CueSpotter::watchPlay);
}

void CueSpotter::watchPlay() {
    const LiveGame* play = workspace_.playedGame();
    // A game that is taken up again leaps to its end, which may be only one move on.
    cursor_ = end_;
    connect(play, &LiveGame::finished, this, [this] { emit spotted(Cue::GameEnd); });
    connect(play, &LiveGame::timeRanLow, this, [this, play](Color color) {
        if (play->pairing().players[color].isHuman())
            emit spotted(Cue::LowTime);
    });
}

void CueSpotter::noteCursor() {
    const Document& document = workspace_.document();
    const Game& game = document.game();
    // A move in play is heard even by someone who is looking back over the game.
    std::optional<Cue> cue = workspace_.liveGame() ? cueOfStep(game, end_, game.endOfLine()) : std::nullopt;
    const bool undoneOrRedone = document.revision() != revision_ && document.revision() <= newestRevision_;
    if (!cue && !undoneOrRedone)
        cue = cueOfStep(game, cursor_, document.cursor());
    remember();
    if (cue)
        emit spotted(*cue);
}

void CueSpotter::remember() {
    const Document& document = workspace_.document();
    cursor_ = document.cursor();
    end_ = document.game().endOfLine();
    revision_ = document.revision();
    newestRevision_ = std::max(newestRevision_, revision_);
}

} // namespace adoube
