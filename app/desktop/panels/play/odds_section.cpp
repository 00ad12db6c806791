#include "panels/play/odds_section.h"

#include "learning/fair_odds.h"
#include "look/flow_layout.h"
#include "look/parts.h"
#include "panels/play/conditions_section.h"
#include "panels/play/fair_odds_section.h"
#include "text/odds_names.h"

namespace adoube {

OddsSection::OddsSection(NewGameChoice& choice, std::optional<Elo> myRating, Pictures pictures)
    : ChoiceSection(choice),
      myRating_(myRating),
      pictures_(std::move(pictures)),
      givers_(new QButtonGroup(this)) {
    const std::vector<OddsKind> common(commonOdds.begin(), commonOdds.end());
    std::vector<OddsKind> others;
    std::ranges::copy_if(allStandardOdds, std::back_inserter(others),
                         [](OddsKind kind) { return std::ranges::count(commonOdds, kind) == 0; });

    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(makeChipRow(givers_, {{}, {}}));
    column->addWidget(makeCards(common));
    QWidget* more = makeMore(others);
    QToolButton* disclosure = makeDisclosure(tr("More odds and conditions"), more);
    column->addWidget(disclosure, 0, Qt::AlignLeft);
    column->addWidget(more);
    disclosure->setChecked(choice.condition || (choice.odds && std::ranges::count(others, *choice.odds) > 0));

    connect(givers_, &QButtonGroup::idClicked, this, [this, &choice](int id) {
        choice.giver = static_cast<Giver>(id);
        choice.side = choice.customarySide();
        emit changed();
    });
}

QWidget* OddsSection::makeCards(const std::vector<OddsKind>& kinds) {
    auto* cards = new QWidget;
    auto* layout = new CardGrid(6, 13 * grid, cards);
    for (const OddsKind kind : kinds) {
        PictureCard* card = cards_[kind] =
            new PictureCard(PictureCard::Shape::Tile, pictures_.odds(oddsOf(kind)), titleOf(kind));
        card->setCheckable(true);
        connect(card, &PictureCard::clicked, this, [this, kind] {
            choice().odds = kind;
            emit oddsChanged();
        });
        layout->addWidget(card);
    }
    return cards;
}

QWidget* OddsSection::makeMore(const std::vector<OddsKind>& kinds) {
    auto* more = new QWidget;
    QVBoxLayout* column = makeColumn(more, 0);
    column->addWidget(makeCards(kinds));
    const auto add = [&](ChoiceSection* part, const QString& title) {
        column->addSpacing(grid);
        column->addWidget(makeSectionTitle(title));
        column->addWidget(parts_.emplace_back(part));
        connect(part, &ChoiceSection::changed, this, &ChoiceSection::changed);
        connect(part, &ChoiceSection::oddsChanged, this, &ChoiceSection::oddsChanged);
    };
    add(new FairOddsSection(choice(), myRating_.value_or(Elo{1200})), tr("Fair odds"));
    add(new ConditionsSection(choice()), tr("Conditions"));
    return more;
}

Elo OddsSection::giversRating() const {
    constexpr Elo clubPlayer{1800};
    if (choice().opponent == Opponent::Person)
        return clubPlayer;
    return choice().hasOnePerson() && choice().giver == Giver::Myself ? myRating_.value_or(clubPlayer)
                                                                      : choice().computersRating();
}

void OddsSection::refresh(Color mine) {
    for (ChoiceSection* part : parts_)
        part->refresh(mine);
    const bool onePerson = choice().hasOnePerson();
    givers_->button(indexOf(Giver::Opponent))
        ->setText(onePerson ? tr("I receive them") : tr("Black gives them"));
    givers_->button(indexOf(Giver::Myself))->setText(onePerson ? tr("I give them") : tr("White gives them"));
    givers_->button(indexOf(choice().giver))->setChecked(true);

    // The fairest odds may be folded away, so the fairest of the common ones are marked too.
    std::array<std::optional<OddsKind>, 2> fair;
    if (onePerson && myRating_) {
        const Elo receiver = choice().giver == Giver::Myself ? choice().computersRating() : *myRating_;
        fair = {fairOdds(giversRating(), receiver), fairOdds(giversRating(), receiver, commonOdds)};
    }
    for (const auto& [kind, card] : cards_) {
        const Odds odds = oddsOf(kind);
        card->setChecked(kind == choice().odds);
        card->setDetail(worthOf(kind, giversRating()));
        card->setRemark(std::ranges::count(fair, kind) > 0 ? tr("Fair for you") : QString());
        card->setToolTip(asPlainToolTip(explanationOf(
            odds, onePerson ? std::optional(choice().giver == Giver::Myself ? odds.giver : odds.receiver())
                            : std::nullopt)));
    }
}

} // namespace adoube
