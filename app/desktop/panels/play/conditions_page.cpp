#include "panels/play/conditions_page.h"

#include "look/parts.h"
#include "notation/letters.h"
#include "text/law_words.h"

#include <QButtonGroup>
#include <QCheckBox>

namespace adoube {

ConditionsPage::ConditionsPage(NewGameChoice& choice)
    : ChoicePage(choice),
      kinds_(new QButtonGroup(this)),
      squares_(makeComboBox()),
      meaning_(makeParagraph({}, Look::Muted)),
      castlesWithoutRook_(new QCheckBox(tr("The giver of a rook may castle without it"))) {
    QStringList titles{tr("No condition")};
    for (const ConditionKind kind : allConditions)
        titles << LawWords::title(kind);
    squares_->setObjectName("conditionSquare");
    squares_->setAccessibleName(tr("Square"));
    squares_->setMinimumWidth(10 * grid);
    QHBoxLayout* row = makeRow();
    row->addWidget(makeChipRow(kinds_, titles), 1);
    row->addWidget(squares_);
    QVBoxLayout* layout = makeColumn(this, 0, 3 * grid / 2);
    layout->setContentsMargins(0, grid, 0, 0);
    layout->addLayout(row);
    layout->addWidget(meaning_);
    layout->addWidget(castlesWithoutRook_);
    layout->addStretch();

    connect(kinds_, &QButtonGroup::idClicked, this, &ConditionsPage::choose);
    connect(squares_, &QComboBox::activated, this, [this, &choice] {
        choice.conditionSquare = static_cast<Square>(squares_->currentData().toInt());
        emit changed();
    });
    connect(castlesWithoutRook_, &QCheckBox::clicked, this, [this, &choice](bool on) {
        choice.castlesWithoutRook = on;
        emit changed();
    });
}

void ConditionsPage::choose(int id) {
    constexpr EnumArray<ConditionKind, Square, allConditions.size()> customary{
        {Square::G2, Square::G1, Square::H8}};
    choice().condition = id == 0 ? std::nullopt : std::optional(static_cast<ConditionKind>(id - 1));
    if (choice().condition) {
        choice().conditionSquare = customary[*choice().condition];
        choice().variant = Variant::Standard;
    }
    emit oddsChanged();
}

void ConditionsPage::refresh(Color mine) {
    const Color giver = choice().giversColor(mine);
    const Position start = choice().hasGiver() ? choice().makeGame(mine).start() : Position();
    showSquares(giver, start.board());
    const auto kind = choice().condition;
    kinds_->button(kind ? 1 + indexOf(*kind) : 0)->setChecked(true);
    if (!kind)
        meaning_->setText(tr("The stronger player may undertake to mate in one way only."));
    else if (kind == ConditionKind::MateOnSquare)
        meaning_->setText(
            tr("The mated king must stand on that square. Any other mate, or a draw, is the giver's loss."));
    else
        meaning_->setText(tr("That man must give the mate, and may not be promoted. If he is taken, or the "
                             "game ends in any other way, the giver loses."));
    castlesWithoutRook_->setEnabled(
        start.withRooklessCastling(homeRank(giver)).rooklessCastlingCorners().any());
    castlesWithoutRook_->setChecked(castlesWithoutRook_->isEnabled() && choice().castlesWithoutRook);
}

/// Lists the squares that the condition can use. If the odds have removed the piece that must mate, another
/// of its kind is chosen, or the condition is dropped if there is none.
void ConditionsPage::showSquares(Color giver, const Board& board) {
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
    squares_->setEnabled(fitting.any());
}

} // namespace adoube
