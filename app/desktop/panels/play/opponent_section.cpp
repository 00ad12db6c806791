#include "panels/play/opponent_section.h"

#include "look/flow_layout.h"
#include "look/parts.h"
#include "text/game_labels.h"
#include "text/teaching.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QStandardItemModel>

namespace adoube {

namespace {

Level weakestLevelOf(uci::Handshake handshake) {
    const uci::Option* elo = uci::findOption(handshake.options, "UCI_Elo");
    for (const Level level : allLevels) {
        const auto strength = NewGameChoice::strengthOf(level);
        if (elo != nullptr && strength && indexOf(*strength) >= elo->min)
            return level;
    }
    return Level::Full;
}

} // namespace

PictureCard* makeOpponentCard(Level level, const Pictures& pictures) {
    const auto strength = NewGameChoice::strengthOf(level);
    const auto rating = strength ? std::optional(indexOf(*strength)) : std::nullopt;
    auto* card =
        new PictureCard(PictureCard::Shape::Tile, pictures.opponent(rating), NewGameChoice::nameOf(level),
                        rating ? QString::number(*rating) : OpponentSection::tr("No limit"));
    card->setCheckable(true);
    return card;
}

OpponentSection::OpponentSection(NewGameChoice& choice, const EngineRegistry& engines,
                                 const Pictures& pictures)
    : ChoiceSection(choice),
      engines_(engines),
      kinds_(new QButtonGroup(this)),
      levelCards_(new QButtonGroup(this)),
      level_(makeComboBox()),
      engine_(makeComboBox()),
      romantic_(new QCheckBox(tr("Romantic style"))),
      coach_(new QCheckBox(tr("Coach"))),
      quick_(new QCheckBox(tr("Quick replies"))) {
    QVBoxLayout* column = makeColumn(this, 0);
    // The chips are in the order of the enum Opponent.
    QWidget* kinds =
        makeChipRow(kinds_, {tr("The computer"), tr("A friend here"), tr("Watch two computers")});
    QPushButton* online = makeChip(tr("Online…"));
    online->setCheckable(false);
    connect(online, &QPushButton::clicked, this, &OpponentSection::onlineWanted);
    kinds->layout()->addWidget(online);
    column->addWidget(kinds);
    column->addWidget(computerPart_ = makeComputerPart(pictures));
    column->addWidget(friendPart_ = makeFriendPart());

    connect(kinds_, &QButtonGroup::idClicked, this, [this, &choice](int id) {
        choice.opponent = static_cast<Opponent>(id);
        emit oddsChanged();
    });
    connect(&probe_, &EngineProbe::answered, this, [this](const uci::Handshake& handshake) {
        weakest_ = weakestLevelOf(handshake);
        playsShatranj_ = std::ranges::any_of(handshake.options, [](const uci::Option& option) {
            return option.name == "UCI_Variant" && std::ranges::count(option.choices, "shatranj") > 0;
        });
        emit changed();
    });
    connect(&probe_, &EngineProbe::failed, this, [this, &choice](EngineFault fault) {
        engineProblem_ = Teaching::engineFault(choice.engine, fault);
        emit changed();
    });
    connect(&engines, &EngineRegistry::changed, this, &OpponentSection::listEngines);
    listEngines();
}

QWidget* OpponentSection::makeComputerPart(const Pictures& pictures) {
    using enum Level;
    auto* cards = new QWidget;
    auto* cardGrid = new CardGrid(6, 13 * grid, cards);
    levelCards_->setExclusive(false);
    for (const Level level : {Beginner, Novice, Casual, Club, Expert, Full}) {
        levelCards_->addButton(makeOpponentCard(level, pictures), indexOf(level));
        cardGrid->addWidget(levelCards_->button(indexOf(level)));
    }
    level_->setObjectName("level");
    for (const Level level : allLevels)
        level_->addItem(NewGameChoice::labelOf(level));
    engine_->setObjectName("engine");
    romantic_->setToolTip(tr("Plays the old gambits, and would rather attack than keep its material"));
    romantic_->setChecked(choice().style == Style::Romantic);
    romantic_->setMinimumHeight(4 * grid);
    coach_->setToolTip(tr("Stops you after a blunder and lets you try again. The game is not rated."));
    coach_->setChecked(choice().hasCoach);
    coach_->setMinimumHeight(4 * grid);
    quick_->setToolTip(tr("Moves almost at once, instead of thinking as long as a person would"));
    quick_->setChecked(choice().replies == Replies::Quick);
    quick_->setMinimumHeight(4 * grid);

    auto* fields = new QWidget;
    auto* row = new FlowLayout(3 * grid / 2, fields);
    row->addWidget(makeLabelled(makeLabel(tr("Level"), Look::Muted), level_));
    row->addWidget(makeLabelled(makeLabel(tr("Engine"), Look::Muted), engine_));
    row->addWidget(romantic_);
    row->addWidget(coach_);
    row->addWidget(quick_);
    auto* part = new QWidget;
    QVBoxLayout* column = makeColumn(part, 0);
    column->addWidget(cards);
    column->addWidget(fields);

    const auto chooseLevel = [this](int index) {
        choice().level = static_cast<Level>(index);
        emit changed();
    };
    connect(levelCards_, &QButtonGroup::idClicked, this, chooseLevel);
    connect(level_, &QComboBox::activated, this, chooseLevel);
    connect(engine_, &QComboBox::textActivated, this, &OpponentSection::chooseEngine);
    connect(coach_, &QCheckBox::clicked, this, [this](bool on) {
        choice().hasCoach = on;
        emit changed();
    });
    connect(quick_, &QCheckBox::clicked, this,
            [this](bool on) { choice().replies = on ? Replies::Quick : Replies::HumanLike; });
    connect(romantic_, &QCheckBox::clicked, this,
            [this](bool on) { choice().style = on ? Style::Romantic : Style::Natural; });
    return part;
}

QWidget* OpponentSection::makeFriendPart() {
    auto* names = new QWidget;
    auto* fields = new CardGrid(2, 26 * grid, names);
    for (const Color color : allColors) {
        auto* name = new QLineEdit(choice().names[color]);
        name->setObjectName(color == Color::White ? "whiteName" : "blackName");
        name->setPlaceholderText(tr("Name"));
        name->setMaxLength(80);
        connect(name, &QLineEdit::textEdited, this,
                [this, color](const QString& text) { choice().names[color] = text; });
        QLabel* label = makeLabel(GameLabels::color(color), Look::Muted);
        label->setMinimumWidth(8 * grid);
        fields->addWidget(makeLabelled(label, name));
    }
    auto* turns = new QCheckBox(tr("Turn the board after each move"));
    turns->setChecked(choice().turnsBoard);
    connect(turns, &QCheckBox::clicked, this, [this](bool on) { choice().turnsBoard = on; });
    auto* part = new QWidget;
    QVBoxLayout* column = makeColumn(part, 0);
    column->addWidget(names);
    column->addWidget(turns);
    return part;
}

void OpponentSection::listEngines() {
    engine_->clear();
    for (const EngineSpec& engine : engines_.all())
        engine_->addItem(engine.name);
    engine_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    engine_->parentWidget()->setVisible(engine_->count() > 1);
    chooseEngine(choice().engine);
}

void OpponentSection::chooseEngine(const QString& name) {
    const EngineSpec engine = engines_.named(name);
    // An engine that is not listed yet may still be found.
    choice().engine = engines_.hasSearched() ? engine.name : name;
    engine_->setCurrentText(engine.name);
    engineProblem_.clear();
    weakest_ = engine.isBuiltIn() ? std::optional(Level::Beginner) : std::nullopt;
    if (weakest_)
        probe_.cancel();
    else
        probe_.ask(engine);
    emit changed();
}

void OpponentSection::refresh(Color /*mine*/) {
    choice().level = std::max(choice().level, weakest_.value_or(choice().level));
    for (const Level level : allLevels) {
        qobject_cast<QStandardItemModel*>(level_->model())
            ->item(indexOf(level))
            ->setEnabled(level >= weakest_);
        if (QAbstractButton* card = levelCards_->button(indexOf(level))) {
            card->setEnabled(level >= weakest_);
            card->setChecked(level == choice().level);
        }
    }
    level_->setCurrentIndex(indexOf(choice().level));
    kinds_->button(indexOf(choice().opponent))->setChecked(true);
    romantic_->setEnabled(engines_.named(choice().engine).isBuiltIn() &&
                          choice().variant != Variant::Shatranj);
    coach_->setVisible(choice().hasOnePerson());
    quick_->setVisible(choice().hasOnePerson());
    quick_->setEnabled(romantic_->isEnabled() && choice().level != Level::Full);
    computerPart_->setVisible(choice().opponent != Opponent::Person);
    friendPart_->setVisible(choice().opponent == Opponent::Person);
}

QString OpponentSection::obstacle(const Game& game) const {
    if (choice().opponent == Opponent::Person || engines_.named(choice().engine).isBuiltIn())
        return {};
    if (houseRulesAt(game, NodeId::Root).any() || game.start().rooklessCastlingCorners().any())
        return tr("%1 cannot play to a condition, the old promotion law or castling without the rook. Adoube "
                  "can.")
            .arg(choice().engine);
    if (weakest_)
        return game.start().isShatranj() && !playsShatranj_
                   ? Teaching::engineFault(choice().engine, EngineFault::UnsupportedVariant)
                   : QString();
    return engineProblem_.isEmpty() ? tr("Waiting for the engine…") : engineProblem_;
}

} // namespace adoube
