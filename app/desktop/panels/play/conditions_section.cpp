#include "panels/play/conditions_section.h"

#include "look/parts.h"
#include "notation/letters.h"
#include "text/law_words.h"

#include <QButtonGroup>
#include <QCheckBox>

namespace adoube {

ConditionsSection::ConditionsSection(NewGameChoice& choice)
    : ChoiceSection(choice),
      kinds_(new QButtonGroup(this)),
      squares_(makeComboBox()),
      meaning_(makeParagraph({}, Look::Muted)),
      alone_(new QCheckBox(tr("Use the condition alone, with no other odds"))),
      castlesWithoutRook_(new QCheckBox(tr("Allow castling without the missing rook"))) {
    QStringList titles{tr("No condition")};
    for (const ConditionKind kind : allConditions)
        titles << LawWords::title(kind);
    squares_->setObjectName("conditionSquare");
    squares_->setAccessibleName(tr("Square"));
    squares_->setMinimumWidth(10 * grid);
    QHBoxLayout* row = makeRow();
    row->addWidget(makeChipRow(kinds_, titles), 1);
    row->addWidget(squares_);
    QVBoxLayout* layout = makeColumn(this, 0);
    layout->addLayout(row);
    layout->addWidget(meaning_);
    layout->addWidget(alone_);
    layout->addWidget(castlesWithoutRook_);

    connect(kinds_, &QButtonGroup::idClicked, this, &ConditionsSection::choose);
    connect(squares_, &QComboBox::activated, this, [this, &choice] {
        choice.conditionSquare = static_cast<Square>(squares_->currentData().toInt());
        emit changed();
    });
    connect(alone_, &QCheckBox::clicked, this, [this, &choice](bool on) {
        choice.odds = on ? std::nullopt : std::optional(OddsKind::PawnAndMove);
        emit oddsChanged();
    });
    connect(castlesWithoutRook_, &QCheckBox::clicked, this, [this, &choice](bool on) {
        choice.castlesWithoutRook = on;
        emit changed();
    });
}

void ConditionsSection::choose(int id) {
    constexpr EnumArray<ConditionKind, Square, allConditions.size()> customary{
        {Square::G2, Square::G1, Square::H8}};
    choice().condition = id == 0 ? std::nullopt : std::optional(static_cast<ConditionKind>(id - 1));
    if (choice().condition) {
        choice().conditionSquare = customary[*choice().condition];
        choice().variant = Variant::Standard;
    }
    emit oddsChanged();
}

void ConditionsSection::refresh(Color mine) {
    const Color giver = choice().giversColor(mine);
    const Position start = choice().hasGiver() ? choice().makeGame(mine).start() : Position();
    showSquares(giver, start.board());
    const auto kind = choice().condition;
    kinds_->button(kind ? 1 + indexOf(*kind) : 0)->setChecked(true);
    alone_->setVisible(kind.has_value());
    alone_->setChecked(!choice().odds);
    if (!kind)
        meaning_->setText(tr("The stronger player can agree to mate in one way only."));
    else if (kind == ConditionKind::MateOnSquare)
        meaning_->setText(tr("The mated king must stand on that square. After any other mate, or a draw, the "
                             "player who gives the odds loses."));
    else
        meaning_->setText(tr("That piece must give the mate, and may not be promoted. If it is captured, or "
                             "the game ends in any other way, the player who gives the odds loses."));

    castlesWithoutRook_->setEnabled(
        start.withRooklessCastling(homeRank(giver)).rooklessCastlingCorners().any());
    castlesWithoutRook_->setChecked(castlesWithoutRook_->isEnabled() && choice().castlesWithoutRook);
}

/// Lists the squares that the condition can use. If the odds have removed the piece that must mate,
/// another of its kind is chosen, or the condition is dropped if there is none.
void ConditionsSection::showSquares(Color giver, const Board& board) {
    Bitboard fitting = choice().condition ? wholeBoard : Bitboard();
    if (choice().condition && choice().condition != ConditionKind::MateOnSquare)
        fitting =
            board.pieces(giver, choice().condition == ConditionKind::CappedPawn ? Role::Pawn : Role::Knight);
    if (fitting.empty())
        choice().condition.reset();
    else if (!fitting.contains(relativeSquare(giver, choice().conditionSquare)))
        choice().conditionSquare = relativeSquare(giver, fitting.last());
    squares_->clear();
    for (const Square square : fitting)
        squares_->addItem(QString::fromStdString(nameOf(square)), indexOf(relativeSquare(giver, square)));
    squares_->model()->sort(0);
    squares_->setCurrentIndex(squares_->findData(indexOf(choice().conditionSquare)));
    squares_->setVisible(fitting.any());
}

} // namespace adoube
