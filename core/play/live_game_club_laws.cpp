// The part of conducting a game that only the club laws need.

#include "play/live_game.h"

namespace adoube {

void LiveGame::touch(Square square) {
    const Position& position = document_.game().position(end());
    if (!isUnderClubLaws() || !awaitsHuman() || isBound() || !position.board().occupied().contains(square))
        return;
    const bool isFree = std::exchange(isAdjusting_, false);
    touch_ = isFree ? std::nullopt : std::optional(touchOf(position, allowedMoves(), square));
    emit changed();
    if (isFree)
        emit pieceAdjusted();
}

void LiveGame::sayJadoube() {
    if (isBound()) {
        emit jadoubeTooLate();
    } else if (isUnderClubLaws() && awaitsHuman()) {
        touch_.reset();
        isAdjusting_ = true;
        emit changed();
    }
}

bool LiveGame::canDemandMate() const {
    return isUnderway() && actingHuman() &&
           document_.arbiter().mayDemandMate(document_.game(), *actingHuman());
}

void LiveGame::demandMate() {
    if (!canDemandMate())
        return;
    recordDemand(*actingHuman());
    emit changed();
}

void LiveGame::recordDemand(Color by) {
    amend([by](Game& game) { setDemand(game, Demand{by, static_cast<int>(game.mainLine().size())}); });
    emit mateDemanded(by);
}

} // namespace adoube
