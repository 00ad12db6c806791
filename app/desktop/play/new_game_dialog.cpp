#include "play/new_game_dialog.h"

#include "board/board_view.h"
#include "look/parts.h"
#include "play/time_picker.h"
#include "text/odds_names.h"
#include "text/teaching.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QStandardItemModel>

namespace adoube {
namespace {

// The chips of the starts: these two, then the ladder.
constexpr int levelStartId = 0;
constexpr int chess960StartId = 1;
constexpr int firstRungId = 2;

Level weakestLevelOf(uci::Greeting greeting) {
    const uci::Option* elo = uci::findOption(greeting.options, "UCI_Elo");
    for (const Level level : allLevels) {
        const auto strength = NewGameChoice::strengthOf(level);
        if (elo != nullptr && strength && indexOf(*strength) >= elo->min)
            return level;
    }
    return Level::Full;
}

QWidget* chipRow(QButtonGroup* group, const QStringList& texts) {
    auto* row = new QWidget;
    QHBoxLayout* layout = makeRow(row, grid / 2);
    for (const QString& text : texts) {
        QPushButton* chip = makeChip(text);
        group->addButton(chip, layout->count());
        layout->addWidget(chip, 1);
    }
    return row;
}

} // namespace

NewGameDialog::NewGameDialog(NewGameChoice choice, std::optional<Game> givenStart, const BoardStyle& style,
                             const EngineRoster& engines, QWidget* parent)
    : QDialog(parent),
      choice_(std::move(choice)),
      fixedStart_(std::move(givenStart)),
      engines_(engines),
      engine_(makeComboBox()),
      level_(makeComboBox()),
      sides_(new QButtonGroup(this)),
      givers_(new QButtonGroup(this)),
      time_(new TimePicker(choice_.time, choice_.opponentsTime)),
      preview_(new BoardView),
      caption_(makeParagraph({}, Look::Muted)),
      start_(makeButton(tr("Start the game"))) {
    setWindowTitle(fixedStart_ ? tr("Play from here") : tr("New game"));
    BoardStyle small = style;
    small.coordinates = false;
    preview_->setBoardStyle(small);
    preview_->setShapesEditable(false);
    preview_->setFocusPolicy(Qt::NoFocus);
    preview_->setFixedSize(26 * grid, 26 * grid);
    caption_->setObjectName("caption");
    QPushButton* cancel = makeButton(tr("Cancel"));
    start_->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start_, &QPushButton::clicked, this, &QDialog::accept);

    QVBoxLayout* layout = makeColumn(this, 2 * grid, 2 * grid);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    QHBoxLayout* top = makeRow(nullptr, 3 * grid);
    layout->addLayout(top);
    top->addLayout(form_ = buildForm(), 1);
    top->addWidget(preview_, 0, Qt::AlignTop);
    if (!fixedStart_)
        layout->addWidget(buildStarts());
    QHBoxLayout* bottom = makeRow();
    layout->addLayout(bottom);
    bottom->addWidget(caption_, 1);
    bottom->addWidget(cancel);
    bottom->addWidget(start_);

    connect(&probe_, &EngineProbe::answered, this, [this](const uci::Greeting& greeting) {
        weakest_ = weakestLevelOf(greeting);
        refresh();
    });
    connect(&probe_, &EngineProbe::failed, this, [this](EngineFault fault) {
        engineProblem_ = Teaching::engineFault(choice_.engine, fault);
        refresh();
    });
    chooseEngine(choice_.engine);
}

Game NewGameDialog::game(Color mine) const {
    return fixedStart_ ? *fixedStart_ : choice_.makeGame(mine);
}

QFormLayout* NewGameDialog::buildForm() {
    // In the order of Opponent and Level.
    QComboBox* opponent = makeComboBox(
        {tr("The computer"), tr("Another person, at this board"), tr("Computer against computer")});
    engine_->setObjectName("engine");
    for (const EngineSpec& engine : engines_.all())
        engine_->addItem(engine.name);
    opponent->setObjectName("opponent");
    opponent->setMinimumWidth(38 * grid);
    opponent->setCurrentIndex(indexOf(choice_.opponent));
    level_->setObjectName("level");
    for (const Level level : allLevels)
        level_->addItem(NewGameChoice::nameOf(level));

    auto* form = new QFormLayout;
    form->setHorizontalSpacing(2 * grid);
    form->setVerticalSpacing(grid);
    form->addRow(tr("&Opponent"), opponent);
    form->addRow(tr("&Engine"), engine_);
    form->addRow(tr("&Strength"), level_);
    form->addRow(tr("You play"), chipRow(sides_, {tr("White"), tr("By lot"), tr("Black")}));
    form->addRow(tr("Odds from"), chipRow(givers_, {{}, {}}));
    form->addRow(tr("&Time"), time_);

    connect(opponent, &QComboBox::activated, this, [this](int index) {
        choice_.opponent = static_cast<Opponent>(index);
        followCustom();
    });
    connect(engine_, &QComboBox::textActivated, this, &NewGameDialog::chooseEngine);
    connect(level_, &QComboBox::activated, this,
            [this](int index) { choice_.level = static_cast<Level>(index); });
    connect(sides_, &QButtonGroup::idClicked, this, [this](int id) {
        choice_.side = static_cast<SideChoice>(id);
        refresh();
    });
    connect(givers_, &QButtonGroup::idClicked, this, [this](int id) {
        choice_.giver = static_cast<Giver>(id);
        choice_.side = choice_.customarySide();
        refresh();
    });
    connect(time_, &TimePicker::changed, this, &NewGameDialog::refresh);
    return form;
}

QWidget* NewGameDialog::buildStarts() {
    QStringList titles{tr("No odds"), tr("Chess960")};
    for (const OddsKind kind : oddsLadder)
        titles << titleOf(kind);
    auto* starts = new QWidget;
    starts->setAccessibleName(tr("Odds"));
    auto* group = new QButtonGroup(starts);
    auto* layout = new QGridLayout(starts);
    layout->setContentsMargins({});
    layout->setSpacing(grid / 2);
    constexpr int columns = 4;
    for (int id = 0; id < titles.size(); ++id) {
        group->addButton(makeChip(titles[id]), id);
        layout->addWidget(group->button(id), id / columns, id % columns);
        layout->setColumnStretch(id % columns, 1);
    }
    const int levelId = choice_.variant == Variant::Chess960 ? chess960StartId : levelStartId;
    group->button(choice_.odds ? firstRungId + indexOf(*choice_.odds) : levelId)->setChecked(true);
    if (group->checkedId() == chess960StartId)
        fixedStart_ = choice_.makeGame(Color::White);
    connect(group, &QButtonGroup::idClicked, this, &NewGameDialog::chooseStart);
    return starts;
}

void NewGameDialog::chooseStart(int id) {
    choice_.variant = id == chess960StartId ? Variant::Chess960 : Variant::Standard;
    choice_.odds = id >= firstRungId ? std::optional(static_cast<OddsKind>(id - firstRungId)) : std::nullopt;
    fixedStart_ = id == chess960StartId ? std::optional(choice_.makeGame(Color::White)) : std::nullopt;
    followCustom();
}

void NewGameDialog::followCustom() {
    if (choice_.hasOnePerson())
        choice_.side = choice_.customarySide();
    else if (choice_.odds)
        choice_.giver = oddsOf(*choice_.odds).giver == Color::White ? Giver::Myself : Giver::Opponent;
    refresh();
}

void NewGameDialog::chooseEngine(const QString& name) {
    const EngineSpec engine = engines_.named(name);
    choice_.engine = engine.name;
    engine_->setCurrentText(engine.name);
    engineProblem_.clear();
    weakest_ = engine.isBuiltIn() ? std::optional(Level::Beginner) : std::nullopt;
    if (weakest_)
        probe_.cancel();
    else
        probe_.ask(engine);
    refresh();
}

void NewGameDialog::refreshLevels() {
    choice_.level = std::max(choice_.level, weakest_.value_or(choice_.level));
    for (const Level level : allLevels)
        qobject_cast<QStandardItemModel*>(level_->model())
            ->item(indexOf(level))
            ->setEnabled(level >= weakest_);
    level_->setCurrentIndex(indexOf(choice_.level));
    level_->setEnabled(choice_.opponent != Opponent::Person);
    engine_->setEnabled(level_->isEnabled());
    form_->setRowVisible(engine_, engine_->count() > 1);
}

void NewGameDialog::refresh() {
    refreshLevels();
    const bool awaitsEngine = !weakest_ && choice_.opponent != Opponent::Person;
    const bool onePerson = choice_.hasOnePerson();
    const QString first = onePerson ? tr("You") : tr("White");
    const QString second = onePerson ? tr("Opponent") : tr("Black");
    sides_->button(indexOf(choice_.side))->setChecked(true);
    givers_->button(indexOf(choice_.giver))->setChecked(true);
    givers_->button(indexOf(Giver::Myself))->setText(first);
    givers_->button(indexOf(Giver::Opponent))->setText(second);
    form_->setRowVisible(sides_->button(0)->parentWidget(), onePerson);
    form_->setRowVisible(givers_->button(0)->parentWidget(), choice_.odds && !fixedStart_);
    time_->setPlayers(first, second);
    choice_.time = time_->time();
    choice_.opponentsTime = time_->opponentsTime();
    start_->setEnabled(time_->isValid() && !awaitsEngine);

    const Color mine = onePerson && choice_.side == SideChoice::Black ? Color::Black : Color::White;
    const Game start = game(mine);
    preview_->setOrientation(mine);
    preview_->setScene({.men = start.start().board()});
    const auto odds = recogniseOdds(start);
    const QString opener = start.start().turn() == Color::White ? tr("White begins.") : tr("Black begins.");
    caption_->setText(odds ? labelOf(*odds) + ". " + opener : opener);
    if (awaitsEngine)
        caption_->setText(engineProblem_.isEmpty() ? tr("Waiting for the engine…") : engineProblem_);
}

} // namespace adoube
