#include "panels/four_handed/seats_card.h"

#include "look/parts.h"
#include "look/picture_card.h"
#include "scenes/four_handed_scenes.h"
#include "text/four_handed_words.h"
#include "text/game_labels.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace adoube {

SeatsCard::SeatsCard(const FourHandedSession& session) : session_(session) {
    setLook(this, Look::Card);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(grid, grid, grid, grid);
    layout->setSpacing(grid / 2);
    for (const chaturanga::Team team : chaturanga::allTeams) {
        layout->setColumnStretch(indexOf(team), 1);
        layout->addWidget(teams_[team] = makeLabel({}, Look::Muted), 0, indexOf(team));
        teams_[team]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        teams_[team]->setIndent(grid / 2);
        for (int row = 1; const chaturanga::Army army : armiesOf(team))
            layout->addWidget(makeSeat(army), row++, indexOf(team));
    }
    connect(&session, &FourHandedSession::changed, this, &SeatsCard::refresh);
}

QWidget* SeatsCard::makeSeat(chaturanga::Army army) {
    constexpr int pictureSize = 9 * grid / 2;
    const Picture king{[army](QPainter& painter, const QRect& rect) {
        const BoardPiece piece{static_cast<Army>(army), static_cast<PieceKind>(chaturanga::Kind::King)};
        painter.fillRect(rect, QColor(0xe3cfab));
        painter.drawPixmap(rect.topLeft(), fourHandedPieceTraits().loadPictures({})(piece, rect.width()));
    }};
    auto* picture = new QLabel;
    picture->setPixmap(roundedPixmap(king, {pictureSize, pictureSize}, devicePixelRatioF()));
    QLabel* name = makeLabel(FourHandedWords::army(army));
    name->setFont(scaledFont(font(), 1, QFont::DemiBold));

    Seat& seat = seats_[army] = {new QFrame, makeLabel({}, Look::Muted)};
    seat.frame->setObjectName("seat");
    seat.detail->setObjectName(QString::fromUtf8(playerTagOf(army)).toLower() + "Seat");
    QVBoxLayout* words = makeColumn(nullptr, 0, 0);
    for (QLabel* label : {name, seat.detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        words->addWidget(label);
    }
    QHBoxLayout* row = makeRow(seat.frame);
    row->setContentsMargins(grid / 2, 2, grid / 2, 2);
    row->addWidget(picture);
    row->addLayout(words, 1);
    return seat.frame;
}

void SeatsCard::refresh() {
    const chaturanga::Position& position = session_.position();
    const bool isOver = session_.isAtEnd() && session_.game().outcome();
    const auto stakes = stakesOf(session_.game(), session_.cursor());
    for (const chaturanga::Team team : chaturanga::allTeams)
        teams_[team]->setText(GameLabels::dotted(
            {tr("Partners"), stakes[team] > 0 ? tr("%n stake(s)", nullptr, stakes[team]) : QString()}));
    for (const chaturanga::Army army : chaturanga::allArmies) {
        seats_[army].detail->setText(detailOf(army));
        seats_[army].frame->setToolTip(asPlainToolTip(detailOf(army)));
        setLook(seats_[army].frame, army == position.turn() && !isOver ? Look::Accent : Look::Normal);
    }
}

QString SeatsCard::detailOf(chaturanga::Army army) const {
    switch (session_.position().stateOf(army)) {
    case chaturanga::ArmyState::Frozen: return tr("Frozen");
    case chaturanga::ArmyState::Commanded: return tr("Led by %1").arg(FourHandedWords::army(partnerOf(army)));
    case chaturanga::ArmyState::Free: break;
    }
    QString name = GameLabels::tag(session_.game().tags, playerTagOf(army));
    const chaturanga::Seats seats = session_.game().seats();
    if (!name.isEmpty() && !seats[army])
        return name;
    return !seats[army] && std::ranges::count(seats, seats[army]) == 1 ? tr("You")
                                                                       : FourHandedWords::seat(seats[army]);
}

} // namespace adoube
