// The part of conducting a game that only the club laws need.

#include "play/play.h"

namespace adoube {

void Play::touch(Square square) {
    const Position& position = document_.game().position(end());
    if (!isUnderClubLaws() || !awaitsHuman() || isBound() || !position.board().occupied().contains(square))
        return;
    const bool isFree = std::exchange(isAdjusting_, false);
    touch_ = isFree ? std::nullopt : std::optional(touchOf(position, allowedMoves(), square));
    emit changed();
    if (isFree)
        emit manAdjusted();
}

void Play::sayJadoube() {
    if (isBound()) {
        emit jadoubeTooLate();
    } else if (isUnderClubLaws() && awaitsHuman()) {
        touch_.reset();
        isAdjusting_ = true;
        emit changed();
    }
}

bool Play::canDemandMate() const {
    return isUnderway() && actingHuman() &&
           document_.arbiter().mayDemandMate(document_.game(), *actingHuman());
}

void Play::demandMate() {
    if (!canDemandMate())
        return;
    recordDemand(*actingHuman());
    emit changed();
}

void Play::recordDemand(Color by) {
    amend([by](Game& game) { setDemand(game, Demand{by, static_cast<int>(game.mainLine().size())}); });
    emit mateDemanded(by);
}

} // namespace adoube
