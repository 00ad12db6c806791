#include "panels/play/fair_odds_section.h"

#include "learning/fair_odds.h"
#include "look/flow_layout.h"
#include "look/parts.h"
#include "text/odds_names.h"

#include <QSpinBox>

namespace adoube {
namespace {

QSpinBox* makeRatingBox(const char* name, Elo rating) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(100, indexOf(fullStrengthElo));
    box->setSingleStep(50);
    box->setValue(indexOf(rating));
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

} // namespace

FairOddsSection::FairOddsSection(NewGameChoice& choice, Elo myRating)
    : ChoiceSection(choice),
      mine_(makeRatingBox("myRating", myRating)),
      theirs_(makeRatingBox("theirRating", myRating)),
      myName_(makeLabel()),
      theirName_(makeLabel()),
      advice_(makeParagraph()),
      take_(makeButton(tr("Use these odds"))) {
    advice_->setObjectName("advice");

    auto* ratings = new QWidget;
    auto* pairs = new FlowLayout(2 * grid, ratings);
    pairs->addWidget(makeLabelled(myName_, mine_));
    pairs->addWidget(makeLabelled(theirName_, theirs_));
    QHBoxLayout* answer = makeRow();
    answer->addWidget(advice_, 1);
    answer->addWidget(take_);
    QVBoxLayout* layout = makeColumn(this, 0);
    layout->addWidget(ratings);
    layout->addLayout(answer);
    layout->addWidget(makeParagraph(
        tr("These figures come from games between Adoube's own levels, so take them as a guide."),
        Look::Muted));

    for (const QSpinBox* box : {mine_, theirs_})
        connect(box, &QSpinBox::valueChanged, this, &FairOddsSection::advise);
    connect(take_, &QPushButton::clicked, this, [this, &choice] {
        choice.dropOdds();
        choice.variant = Variant::Standard;
        choice.odds = suggestion();
        choice.giver = mine_->value() > theirs_->value() ? Giver::Myself : Giver::Opponent;
        choice.side = choice.customarySide();
        emit changed();
    });
}

void FairOddsSection::refresh(Color /*mine*/) {
    myName_->setText(choice().hasOnePerson() ? tr("Your rating") : tr("White's rating"));
    theirName_->setText(choice().hasOnePerson() ? tr("The opponent's rating") : tr("Black's rating"));
    theirs_->setEnabled(choice().opponent == Opponent::Person);
    if (!theirs_->isEnabled())
        theirs_->setValue(indexOf(choice().computersRating()));
    advise();
}

std::optional<OddsKind> FairOddsSection::suggestion() const {
    return fairOdds(static_cast<Elo>(std::max(mine_->value(), theirs_->value())),
                    static_cast<Elo>(std::min(mine_->value(), theirs_->value())));
}

void FairOddsSection::advise() {
    const auto kind = suggestion();
    const bool isMine = mine_->value() > theirs_->value();
    if (!kind)
        advice_->setText(tr("The game is even enough without odds."));
    else if (choice().hasOnePerson())
        advice_->setText(
            (isMine ? tr("You should give: %1") : tr("You should receive: %1")).arg(titleOf(*kind)));
    else
        advice_->setText(labelOf(oddsOf(*kind, isMine ? Color::White : Color::Black)));
}

} // namespace adoube
