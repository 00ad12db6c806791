#include "places/game_start_card.h"

#include "look/parts.h"

#include <QButtonGroup>
#include <QFrame>
#include <QLayout>

namespace adoube {

GameStartCard::GameStartCard() : frame(makeSection(tr("Game"))), chips(new QButtonGroup(frame)) {
    frame->layout()->addWidget(
        makeChipRow(chips, {tr("Chess"), tr("At odds"), tr("Chess960"), tr("From a position"), tr("Shatranj"),
                            tr("Four-handed")}));
}

} // namespace adoube
