#include "places/four_handed_setup_page.h"

#include "board/board_view.h"
#include "look/flow_layout.h"
#include "look/parts.h"
#include "places/preview_pane.h"
#include "scenes/four_handed_scenes.h"
#include "text/four_handed_words.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QKeyEvent>

namespace adoube {

FourHandedSetupPage::FourHandedSetupPage(const PlaceServices& services)
    : PlacePage(Place::Play, services, FourHandedWords::gameName(), tr("Two against two, as in whist")),
      choice_(services.settings.fourHandedChoice()),
      pane_(new PreviewPane(this, fourHandedPieceTraits())),
      play_(pane_->addMainButton(tr("Start the game"))) {
    pane_->board().setScene(sceneOf(chaturanga::Position()), Transition::Jump);
    connect(play_, &QPushButton::clicked, this, [this] {
        this->services().settings.setFourHandedChoice(choice_);
        emit gameChosen(choice_);
    });
}

void FourHandedSetupPage::fill(QVBoxLayout& column) {
    BoardStyle style = services().settings.preferences().board;
    style.squareNames.reset();
    pane_->setBoardStyle(style);
    const GameStartCard starts;
    starts.chips->button(indexOf(GameStart::FourHanded))->setChecked(true);
    connect(starts.chips, &QButtonGroup::idClicked, this, [this](int id) {
        if (const auto start = static_cast<GameStart>(id); start != GameStart::FourHanded)
            emit otherStartChosen(start);
    });
    column.addWidget(starts.frame);
    for (const chaturanga::Team team : chaturanga::allTeams) {
        QFrame* card = makeSection(FourHandedWords::team(team));
        for (const chaturanga::Army army : armiesOf(team))
            card->layout()->addWidget(makeSeatRow(army));
        column.addWidget(card);
    }

    auto* die = new QCheckBox(tr("Play with the die"));
    die->setChecked(choice_.hasDie);
    connect(die, &QCheckBox::clicked, this, [this](bool on) { choice_.hasDie = on; });
    QFrame* dieCard = makeSection();
    dieCard->layout()->addWidget(die);
    dieCard->layout()->addWidget(makeParagraph(
        tr("Each throw says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat."),
        Look::Muted));
    column.addWidget(dieCard);

    QPushButton* learn = makeButton(tr("Learn the moves"));
    QPushButton* open = makeButton(tr("Open a saved game…"));
    connect(learn, &QPushButton::clicked, this, &PlacePage::fourHandedLessonChosen);
    connect(open, &QPushButton::clicked, this, &FourHandedSetupPage::openWanted);
    auto* buttons = new QWidget;
    auto* row = new FlowLayout(grid, buttons);
    for (QPushButton* button : {learn, makeActionButton(services().actions[Command::AncestorRules]), open})
        row->addWidget(button);
    column.addWidget(buttons);
    refresh();
}

void FourHandedSetupPage::arrange(const QRect& area) {
    placeBeside(*pane_, PreviewPane::widthIn(area.size()), area);
}

void FourHandedSetupPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        play_->click();
    else
        PlacePage::keyPressEvent(event);
}

QWidget* FourHandedSetupPage::makeSeatRow(chaturanga::Army army) {
    // The first chip is for a person, and the others are in the order of the strengths.
    QStringList names{FourHandedWords::seat(std::nullopt)};
    for (const chaturanga::Strength strength : chaturanga::allStrengths)
        names << FourHandedWords::seat(strength);
    auto* row = new QWidget;
    auto* chips = new QButtonGroup(row);
    QLabel* name = makeLabel(FourHandedWords::army(army));
    name->setMinimumWidth(8 * grid);
    QHBoxLayout* layout = makeRow(row);
    layout->addWidget(name);
    layout->addWidget(makeChipRow(chips, names), 1);
    for (QAbstractButton* chip : chips->buttons())
        chip->setAccessibleName(name->text() + ": " + chip->text());
    chips->button(choice_.seats[army] ? indexOf(*choice_.seats[army]) + 1 : 0)->setChecked(true);
    connect(chips, &QButtonGroup::idClicked, this, [this, army](int id) {
        choice_.seats[army] =
            id > 0 ? std::optional(static_cast<chaturanga::Strength>(id - 1)) : std::nullopt;
        refresh();
    });
    return row;
}

void FourHandedSetupPage::refresh() {
    const chaturanga::Army bottom = firstPersonIn(choice_.seats).value_or(chaturanga::Army::Red);
    pane_->board().setOrientation(boardSideOf(bottom));
    pane_->setTexts(tr("Two against two"),
                    tr("Partners sit opposite each other, and Red begins. Take both enemy kings to win."),
                    tr("Easy, Medium and Strong are the computer. Nobody calls check, and each boat can "
                       "attack a king on its first move."));
}

} // namespace adoube
