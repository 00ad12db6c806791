#include "panels/play/watch_section.h"

#include "look/flow_layout.h"
#include "look/parts.h"

#include <QButtonGroup>
#include <QComboBox>

namespace adoube {

WatchSection::WatchSection(NewGameChoice& choice, const EngineRegistry& engines)
    : ChoiceSection(choice),
      engines_(engines),
      level_(makeComboBox({tr("The same as Black")})),
      engine_(makeComboBox()),
      paces_(new QButtonGroup(this)) {
    level_->setObjectName("whiteLevel");
    for (const Level level : allLevels)
        level_->addItem(NewGameChoice::labelOf(level));
    engine_->setObjectName("whiteEngine");
    engine_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* fields = new QWidget;
    auto* row = new FlowLayout(3 * grid / 2, fields);
    row->addWidget(makeLabelled(makeLabel(tr("White's level"), Look::Muted), level_));
    row->addWidget(makeLabelled(makeLabel(tr("White's engine"), Look::Muted), engine_));
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(makeParagraph(
        tr("The choices above are for Black. The terms of each position are shown as the game goes on."),
        Look::Muted));
    column->addWidget(fields);
    column->addWidget(makeChipRow(paces_, {tr("Quick"), tr("2 seconds a move"), tr("5 seconds a move")}));

    connect(level_, &QComboBox::activated, this, [&choice](int index) {
        choice.whiteLevel = index > 0 ? std::optional(static_cast<Level>(index - 1)) : std::nullopt;
    });
    connect(engine_, &QComboBox::textActivated, this,
            [&choice](const QString& name) { choice.whiteEngine = name; });
    connect(paces_, &QButtonGroup::idClicked, this,
            [&choice](int id) { choice.pace = static_cast<Pace>(id); });
    connect(&engines, &EngineRegistry::changed, this, &WatchSection::listEngines);
    listEngines();
}

void WatchSection::refresh(Color /*mine*/) {
    level_->setCurrentIndex(choice().whiteLevel ? indexOf(*choice().whiteLevel) + 1 : 0);
    paces_->button(indexOf(choice().pace))->setChecked(true);
}

void WatchSection::listEngines() {
    engine_->clear();
    for (const EngineSpec& engine : engines_.all())
        engine_->addItem(engine.name);
    engine_->setCurrentText(engines_.named(choice().whiteEngine).name);
    engine_->parentWidget()->setVisible(engine_->count() > 1);
}

} // namespace adoube
