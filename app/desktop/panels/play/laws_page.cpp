#include "panels/play/laws_page.h"

#include "look/parts.h"

#include <QButtonGroup>
#include <QCheckBox>

namespace adoube {

LawsPage::LawsPage(NewGameChoice& choice)
    : ChoicePage(choice),
      codes_(new QButtonGroup(this)),
      meaning_(makeParagraph({}, Look::Muted)),
      setupError_(new QCheckBox(tr("Set the board wrongly, for me to find"))),
      promotion_(new QCheckBox(tr("Promote only to a piece already lost"))) {
    QVBoxLayout* layout = makeColumn(this, 0, 3 * grid / 2);
    layout->setContentsMargins(0, grid, 0, 0);
    layout->addWidget(makeChipRow(codes_, {tr("Today's laws"), tr("Club laws")}));
    layout->addWidget(meaning_);
    layout->addWidget(promotion_);
    layout->addWidget(setupError_);
    layout->addStretch();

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

void LawsPage::refresh(Color mine) {
    const bool isClub = choice().code == LawCode::Club;
    codes_->button(indexOf(choice().code))->setChecked(true);
    meaning_->setText(isClub ? tr("A man that you touch must move, unless you first press J for “j'adoube”. "
                                  "The weaker side may demand mate in fifty moves. A wrongly set board is "
                                  "set again if that is noticed within four moves.")
                             : tr("The laws of FIDE, without touch-move."));
    promotion_->setChecked(choice().promotion == PromotionLaw::LostPiece);
    NewGameChoice withError = choice();
    withError.wantsSetupError = true;
    const Game game = choice().makeGame(mine);
    setupError_->setEnabled(withError.withSetupError(game).start() != game.start());
    setupError_->setChecked(setupError_->isEnabled() && choice().wantsSetupError);
}

} // namespace adoube
