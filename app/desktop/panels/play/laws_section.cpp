#include "panels/play/laws_section.h"

#include "look/parts.h"

#include <QButtonGroup>
#include <QCheckBox>

namespace adoube {

LawsSection::LawsSection(NewGameChoice& choice)
    : ChoiceSection(choice),
      codes_(new QButtonGroup(this)),
      meaning_(makeParagraph({}, Look::Muted)),
      setupError_(new QCheckBox(tr("Hide a setup mistake for me to find"))),
      promotion_(new QCheckBox(tr("Promote only to a captured piece"))) {
    QVBoxLayout* layout = makeColumn(this, 0);
    layout->addWidget(makeChipRow(codes_, {tr("Today's rules"), tr("Club laws")}));
    layout->addWidget(meaning_);
    layout->addWidget(promotion_);
    layout->addWidget(setupError_);

    connect(codes_, &QButtonGroup::idClicked, this, [this, &choice](int id) {
        choice.code = static_cast<LawCode>(id);
        emit changed();
    });
    connect(promotion_, &QCheckBox::clicked, this, [this, &choice](bool on) {
        choice.promotion = on ? PromotionLaw::LostPiece : PromotionLaw::AnyPiece;
        emit changed();
    });
    connect(setupError_, &QCheckBox::clicked, this, [&choice](bool on) { choice.wantsSetupError = on; });
}

void LawsSection::refresh(Color mine) {
    const bool isClub = choice().code == LawCode::Club;
    codes_->button(indexOf(choice().code))->setChecked(true);
    meaning_->setText(isClub ? tr("A piece that you touch must move, unless you first press J for "
                                  "“j'adoube”. The weaker side may demand mate in fifty moves. If a mistake "
                                  "in the setup is noticed within four moves, the game starts again.")
                             : tr("FIDE's rules, without touch-move."));
    promotion_->setChecked(choice().promotion == PromotionLaw::LostPiece);
    NewGameChoice withError = choice();
    withError.wantsSetupError = true;
    const Game game = choice().makeGame(mine);
    setupError_->setEnabled(withError.withSetupError(game).start() != game.start());
    setupError_->setChecked(setupError_->isEnabled() && choice().wantsSetupError);
}

} // namespace adoube
