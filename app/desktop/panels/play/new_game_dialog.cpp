#include "panels/play/new_game_dialog.h"

#include "board/board_view.h"
#include "look/parts.h"
#include "panels/play/conditions_page.h"
#include "panels/play/fair_odds_page.h"
#include "panels/play/laws_page.h"
#include "panels/play/starts_page.h"
#include "panels/play/time_picker.h"
#include "scenes/scenes.h"
#include "text/law_words.h"
#include "text/odds_names.h"
#include "text/teaching.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QStandardItemModel>
#include <QTabBar>
#include <QTabWidget>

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

NewGameDialog::NewGameDialog(NewGameChoice choice, std::optional<Game> givenStart, const BoardStyle& style,
                             const EngineRegistry& engines, Elo myRating, QWidget* parent)
    : QDialog(parent),
      choice_(std::move(choice)),
      givenStart_(std::move(givenStart)),
      engines_(engines),
      engine_(makeComboBox()),
      level_(makeComboBox()),
      romantic_(new QCheckBox(tr("&Romantic"))),
      sides_(new QButtonGroup(this)),
      givers_(new QButtonGroup(this)),
      time_(new TimePicker(choice_.time, choice_.opponentsTime)),
      preview_(new BoardView(chessPieceTraits())),
      caption_(makeParagraph({}, Look::Muted)),
      start_(makeButton(tr("Start the game"))) {
    setWindowTitle(givenStart_ ? tr("Play from here") : tr("New game"));
    caption_->setObjectName("caption");
    QPushButton* cancel = makeButton(tr("Cancel"));
    start_->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start_, &QPushButton::clicked, this, &QDialog::accept);

    QVBoxLayout* layout = makeColumn(this, 2 * grid);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    QHBoxLayout* top = makeRow(nullptr, 3 * grid);
    layout->addLayout(top);
    top->addLayout(form_ = buildForm(), 1);
    top->addLayout(buildPreview(style));
    layout->addWidget(buildPages(myRating));
    QHBoxLayout* bottom = makeRow();
    layout->addLayout(bottom);
    bottom->addWidget(caption_, 1);
    bottom->addWidget(cancel);
    bottom->addWidget(start_);

    connect(&probe_, &EngineProbe::answered, this, [this](const uci::Handshake& handshake) {
        weakest_ = weakestLevelOf(handshake);
        refresh();
    });
    connect(&probe_, &EngineProbe::failed, this, [this](EngineFault fault) {
        engineProblem_ = Teaching::engineFault(choice_.engine, fault);
        refresh();
    });
    chooseEngine(choice_.engine);
}

Game NewGameDialog::game(Color mine) const {
    const std::optional<Game>& fixed = givenStart_ ? givenStart_ : randomStart_;
    return choice_.withLaws(fixed ? *fixed : choice_.makeGame(mine));
}

QFormLayout* NewGameDialog::buildForm() {
    // The items of the combo boxes are in the order of the enums Opponent and Level.
    QComboBox* opponent = makeComboBox(
        {tr("The computer"), tr("Another person, at this board"), tr("Computer against computer")});
    engine_->setObjectName("engine");
    for (const EngineSpec& engine : engines_.all())
        engine_->addItem(engine.name);
    opponent->setObjectName("opponent");
    opponent->setMinimumWidth(38 * grid);
    opponent->setCurrentIndex(indexOf(choice_.opponent));
    level_->setObjectName("level");
    for (const Level level : allLevels) {
        const auto rating = NewGameChoice::strengthOf(level);
        level_->addItem(NewGameChoice::nameOf(level) +
                        (rating ? QString(" · %1").arg(indexOf(*rating)) : QString()));
    }
    level_->setMaxVisibleItems(level_->count());
    romantic_->setToolTip(tr("Plays the old gambits, and would rather attack than count the men"));
    romantic_->setChecked(choice_.style == Style::Romantic);
    QHBoxLayout* strength = makeRow(nullptr, 2 * grid);
    strength->addWidget(level_, 1);
    strength->addWidget(romantic_);
    QLabel* strengthLabel = makeLabel(tr("&Strength"));
    strengthLabel->setBuddy(level_);

    auto* form = new QFormLayout;
    form->setHorizontalSpacing(2 * grid);
    form->setVerticalSpacing(grid);
    form->addRow(tr("&Opponent"), opponent);
    form->addRow(tr("&Engine"), engine_);
    form->addRow(strengthLabel, strength);
    form->addRow(tr("You play"), makeChipRow(sides_, {tr("White"), tr("By lot"), tr("Black")}));
    form->addRow(tr("Odds from"), makeChipRow(givers_, {{}, {}}));
    form->addRow(tr("&Time"), time_);

    connect(opponent, &QComboBox::activated, this, [this](int index) {
        choice_.opponent = static_cast<Opponent>(index);
        applyCustomarySides();
    });
    connect(engine_, &QComboBox::textActivated, this, &NewGameDialog::chooseEngine);
    connect(level_, &QComboBox::activated, this, [this](int index) {
        choice_.level = static_cast<Level>(index);
        refresh();
    });
    connect(romantic_, &QCheckBox::clicked, this,
            [this](bool on) { choice_.style = on ? Style::Romantic : Style::Natural; });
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

QWidget* NewGameDialog::buildPages(Elo myRating) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(false);
    tabs->tabBar()->setObjectName("terms");
    const auto add = [&](ChoicePage* page, const QString& title) {
        tabs->addTab(pages_.emplace_back(page), title);
        connect(page, &ChoicePage::changed, this, &NewGameDialog::refresh);
        connect(page, &ChoicePage::oddsChanged, this, [this] {
            randomStart_.reset();
            applyCustomarySides();
        });
    };
    if (!givenStart_) {
        add(new StartsPage(choice_), tr("Odds"));
        add(new FairOddsPage(choice_, myRating), tr("Fair odds"));
        add(new ConditionsPage(choice_), tr("Conditions"));
    }
    add(new LawsPage(choice_), tr("Laws"));
    return tabs;
}

QLayout* NewGameDialog::buildPreview(const BoardStyle& style) {
    BoardStyle small = style;
    small.coordinates = false;
    preview_->setBoardStyle(small);
    preview_->setShapesEditable(false);
    preview_->setObjectName("preview");
    preview_->setFixedSize(24 * grid, 24 * grid);
    QVBoxLayout* column = makeColumn(nullptr, 0, grid / 2);
    column->addWidget(preview_);
    if (givenStart_) {
        preview_->setFocusPolicy(Qt::NoFocus);
    } else {
        preview_->setInput(BoardInput::Edit);
        connect(preview_, &BoardView::squareClicked, this, &NewGameDialog::togglePiece);
        connect(preview_, &BoardView::squareCleared, this, &NewGameDialog::togglePiece);
        QLabel* hint = makeLabel(tr("Click men off to give odds"), Look::Muted);
        hint->setFont(scaledFont(font(), 0.9));
        column->addWidget(hint, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    return column;
}

Color NewGameDialog::shownColor() const {
    return choice_.hasOnePerson() && choice_.side == SideChoice::Black ? Color::Black : Color::White;
}

void NewGameDialog::togglePiece(Square square) {
    const Color mine = shownColor();
    const Board full = Board::standard();
    const Bitboard missing = ~game(mine).start().board().occupied() ^ square;
    const Bitboard pieces = customOdds(mine, missing).chosenPieces;
    if (!full.occupied().contains(square) || full.pieces(Role::King).contains(square))
        return;
    const Board left = startOf(customOdds(mine, pieces)).board();
    if (left.material(mine) != left.material(opposite(mine)))
        choice_.giver = left.material(mine) < left.material(opposite(mine)) ? Giver::Myself : Giver::Opponent;
    choice_.variant = Variant::Standard;
    choice_.odds = pieces.any() ? std::optional(OddsKind::Custom) : std::nullopt;
    choice_.chosenPieces = relativeSquares(choice_.giversColor(mine), pieces);
    refresh();
}

QString NewGameDialog::whyCannotStart(const Game& game) const {
    if (choice_.opponent == Opponent::Person || engines_.named(choice_.engine).isBuiltIn())
        return {};
    if (houseRulesAt(game, NodeId::Root).any() || game.start().rooklessCastlingCorners().any())
        return tr("%1 cannot play to a condition, the old promotion law or castling without the rook. Adoube "
                  "can.")
            .arg(choice_.engine);
    if (weakest_)
        return {};
    return engineProblem_.isEmpty() ? tr("Waiting for the engine…") : engineProblem_;
}

void NewGameDialog::applyCustomarySides() {
    if (choice_.hasOnePerson())
        choice_.side = choice_.customarySide();
    else if (choice_.odds != OddsKind::Custom)
        choice_.giver =
            !choice_.odds || oddsOf(*choice_.odds).giver == Color::White ? Giver::Myself : Giver::Opponent;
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
    romantic_->setEnabled(level_->isEnabled() && engines_.named(choice_.engine).isBuiltIn());
    form_->setRowVisible(engine_, engine_->count() > 1);
}

void NewGameDialog::refresh() {
    refreshLevels();
    const Color mine = shownColor();
    for (ChoicePage* page : pages_)
        page->refresh(mine);
    if (choice_.variant != Variant::Chess960 || choice_.hasGiver()) {
        randomStart_.reset();
    } else if (!randomStart_) {
        // The seed is advanced so that choosing Chess960 again gives another position.
        choice_.seed = QRandomGenerator(choice_.seed).generate();
        randomStart_ = choice_.makeGame(mine);
    }
    const bool onePerson = choice_.hasOnePerson();
    const QString first = onePerson ? tr("You") : tr("White");
    const QString second = onePerson ? tr("Opponent") : tr("Black");
    sides_->button(indexOf(choice_.side))->setChecked(true);
    givers_->button(indexOf(choice_.giver))->setChecked(true);
    givers_->button(indexOf(Giver::Myself))->setText(first);
    givers_->button(indexOf(Giver::Opponent))->setText(second);
    form_->setRowVisible(sides_->button(0)->parentWidget(), onePerson);
    form_->setRowVisible(givers_->button(0)->parentWidget(), choice_.hasGiver());
    time_->setPlayers(first, second);
    choice_.time = time_->time();
    choice_.opponentsTime = time_->opponentsTime();

    const Game start = game(mine);
    const QString obstacle = whyCannotStart(start);
    start_->setEnabled(time_->isValid() && obstacle.isEmpty());
    preview_->setOrientation(boardSideOf(mine));
    preview_->setScene(sceneOf(start, NodeId::Root));
    QStringList terms = LawWords::inForce(start, NodeId::Root);
    if (const auto odds = recogniseOdds(start))
        terms.prepend(labelOf(*odds));
    terms << (start.start().turn() == Color::White ? tr("White begins.") : tr("Black begins."));
    caption_->setText(obstacle.isEmpty() ? terms.join(". ") : obstacle);
}

} // namespace adoube
