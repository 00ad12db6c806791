#include "panels/play/starts_page.h"

#include "look/parts.h"
#include "text/odds_names.h"

#include <QButtonGroup>

namespace adoube {
namespace {

// These are the ids of the buttons. The odds follow the first two, in the order of OddsKind.
constexpr int levelStartId = 0;
constexpr int chess960StartId = 1;
constexpr int firstOddsId = 2;

} // namespace

StartsPage::StartsPage(NewGameChoice& choice) : ChoicePage(choice), starts_(new QButtonGroup(this)) {
    QStringList titles{tr("No odds"), tr("Chess960")};
    for (const OddsKind kind : allStandardOdds)
        titles << titleOf(kind);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, grid, 0, 0);
    layout->setSpacing(grid / 2);
    constexpr int columns = 4;
    for (int id = 0; id < titles.size(); ++id) {
        starts_->addButton(makeChip(titles[id]), id);
        layout->addWidget(starts_->button(id), id / columns, id % columns);
        layout->setColumnStretch(id % columns, 1);
    }
    // Custom odds are chosen on the preview board. A hidden button stands for them, because one button of the
    // group must always be checked.
    starts_->addButton(makeChip({}), firstOddsId + indexOf(OddsKind::Custom));
    starts_->buttons().last()->setParent(this);
    starts_->buttons().last()->hide();
    connect(starts_, &QButtonGroup::idClicked, this, &StartsPage::choose);
}

void StartsPage::refresh(Color /*mine*/) {
    const int levelId = choice().variant == Variant::Chess960 ? chess960StartId : levelStartId;
    starts_->button(choice().odds ? firstOddsId + indexOf(*choice().odds) : levelId)->setChecked(true);
}

void StartsPage::choose(int id) {
    choice().variant = id == chess960StartId ? Variant::Chess960 : Variant::Standard;
    choice().odds = id >= firstOddsId ? std::optional(static_cast<OddsKind>(id - firstOddsId)) : std::nullopt;
    if (id == chess960StartId)
        choice().condition.reset();
    emit oddsChanged();
}

} // namespace adoube
