#include "places/new_game_page.h"

#include "board/board_view.h"
#include "drawing/scenes.h"
#include "learning/fair_odds.h"
#include "look/parts.h"
#include "panels/play/laws_section.h"
#include "panels/play/odds_section.h"
#include "panels/play/opponent_section.h"
#include "panels/play/time_picker.h"
#include "places/preview_pane.h"
#include "text/law_words.h"
#include "text/odds_names.h"

#include "panels/play/watch_section.h"
#include <QKeyEvent>
#include <QRandomGenerator>

namespace adoube {

NewGamePage::NewGamePage(const PlaceServices& services, NewGameChoice choice, std::optional<Game> givenStart)
    : PlacePage(Place::Play, services, tr("New game")),
      choice_(std::move(choice)),
      givenStart_(std::move(givenStart)),
      myRating_(estimatedRating(services.progress.career())),
      pane_(new PreviewPane(this)),
      play_(pane_->addMainButton(tr("Start the game"))) {
    if (givenStart_)
        start_ = GameStart::Given;
    else if (choice_.hasGiver())
        start_ = GameStart::AtOdds;
    else if (choice_.variant == Variant::Chess960)
        start_ = GameStart::Chess960;
    else if (choice_.variant == Variant::Shatranj)
        start_ = GameStart::Shatranj;
    play_->setToolTip(tr("Start the game (Enter)"));
    connect(play_, &QPushButton::clicked, this, &NewGamePage::play);
    connect(&pane_->board(), &BoardView::squareClicked, this, &NewGamePage::togglePiece);
    connect(&pane_->board(), &BoardView::squareCleared, this, &NewGamePage::togglePiece);
}

void NewGamePage::fill(QVBoxLayout& column) {
    pane_->setBoardStyle(services().settings.preferences().board);
    sections_.clear();
    const auto addCard = [&column](const QString& title) {
        QFrame* card = makeSection(title);
        column.addWidget(card);
        return card;
    };
    const GameStartCard startCard;
    starts_ = startCard.chips;
    column.addWidget(startCard.frame);
    column.addWidget(arrayCard_ = makeArrayCard());
    oddsCard_ = addCard(tr("Odds"));
    adopt(new OddsSection(choice_, myRating_, pictures()), *oddsCard_);
    adopt(opponent_ = new OpponentSection(choice_, services().engines, pictures()), *addCard(tr("Opponent")));
    connect(opponent_, &OpponentSection::onlineWanted, services().actions[Command::PlayOnline],
            &QAction::trigger);
    watchCard_ = addCard(tr("Watching"));
    adopt(new WatchSection(choice_, services().engines), *watchCard_);
    colorCard_ = addCard(tr("You play"));
    sides_ = new QButtonGroup(colorCard_);
    colorCard_->layout()->addWidget(makeChipRow(sides_, {tr("White"), tr("Random"), tr("Black")}));
    addCard(tr("Time"))->layout()->addWidget(time_ = new TimePicker(choice_.time, choice_.opponentsTime));
    column.addWidget(lawsCard_ = makeLawsCard());

    connect(starts_, &QButtonGroup::idClicked, this,
            [this](int id) { chooseStart(static_cast<GameStart>(id)); });
    connect(sides_, &QButtonGroup::idClicked, this, [this](int id) {
        choice_.side = static_cast<SideChoice>(id);
        refresh();
    });
    connect(time_, &TimePicker::changed, this, &NewGamePage::refresh);
    refresh();
}

void NewGamePage::arrange(const QRect& area) {
    placeBeside(*pane_, PreviewPane::widthIn(area.size()), area);
}

void NewGamePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        play_->click();
    else
        PlacePage::keyPressEvent(event);
}

void NewGamePage::adopt(ChoiceSection* section, QWidget& card) {
    card.layout()->addWidget(sections_.emplace_back(section));
    connect(section, &ChoiceSection::changed, this, &NewGamePage::refresh);
    connect(section, &ChoiceSection::oddsChanged, this, &NewGamePage::applyCustomarySides);
}

QWidget* NewGamePage::makeLawsCard() {
    QFrame* card = makeSection();
    auto* laws = new LawsSection(choice_);
    QToolButton* disclosure = makeDisclosure(tr("Old club laws, such as touch-move"), laws);
    card->layout()->addWidget(disclosure);
    adopt(laws, *card);
    disclosure->setChecked(choice_.code != LawCode::Modern || choice_.promotion != PromotionLaw::AnyPiece);
    return card;
}

QWidget* NewGamePage::makeArrayCard() {
    QFrame* card = makeSection(tr("Opening array"));
    QStringList names;
    for (const ShatranjStart start : allShatranjStarts)
        names << NewGameChoice::nameOf(start);
    arrays_ = new QButtonGroup(card);
    card->layout()->addWidget(makeChipRow(arrays_, names));
    card->layout()->addWidget(makeParagraph(
        tr("The pieces are slow, so the old players often began from an array of twelve moves."),
        Look::Muted));
    connect(arrays_, &QButtonGroup::idClicked, this, [this](int id) {
        choice_.shatranjStart = static_cast<ShatranjStart>(id);
        refresh();
    });
    return card;
}

void NewGamePage::chooseStart(GameStart start) {
    if (start == GameStart::FourHanded) {
        refresh();
        services().actions[Command::PlayFourHanded]->trigger();
        return;
    }
    if (start == GameStart::Given && (!givenStart_ || start_ == GameStart::Given)) {
        // The position editor leads to a new page of this kind, which takes its choices from the settings.
        services().settings.setNewGameChoice(choice_);
        refresh();
        services().actions[Command::SetUpPosition]->trigger();
        return;
    }
    start_ = start;
    choice_.variant = start == GameStart::Chess960 ? Variant::Chess960 : Variant::Standard;
    if (start == GameStart::Shatranj)
        choice_.variant = Variant::Shatranj;
    // The seed is advanced so that choosing Chess960 again gives another position.
    choice_.seed = QRandomGenerator(choice_.seed).generate();
    if (start != GameStart::AtOdds)
        choice_.dropOdds();
    else if (!choice_.hasGiver())
        choice_.odds = OddsKind::PawnAndMove;
    applyCustomarySides();
}

void NewGamePage::togglePiece(Square square) {
    const Color mine = shownColor();
    const Board full = Board::standard();
    if (!full.occupied().contains(square) || full.pieces(Role::King).contains(square))
        return;
    const Bitboard pieces = customOdds(mine, ~game(mine).start().board().occupied() ^ square).chosenPieces;
    const Board left = startOf(customOdds(mine, pieces)).board();
    if (left.material(mine) != left.material(opposite(mine)))
        choice_.giver = left.material(mine) < left.material(opposite(mine)) ? Giver::Myself : Giver::Opponent;
    choice_.odds = pieces.any() ? std::optional(OddsKind::Custom) : std::nullopt;
    choice_.chosenPieces = relativeSquares(choice_.giversColor(mine), pieces);
    start_ = GameStart::AtOdds;
    refresh();
}

void NewGamePage::applyCustomarySides() {
    if (choice_.hasOnePerson())
        choice_.side = choice_.customarySide();
    else if (choice_.odds != OddsKind::Custom)
        choice_.giver =
            !choice_.odds || oddsOf(*choice_.odds).giver == Color::White ? Giver::Myself : Giver::Opponent;
    refresh();
}

Color NewGamePage::shownColor() const {
    return choice_.hasOnePerson() && choice_.side == SideChoice::Black ? Color::Black : Color::White;
}

Game NewGamePage::game(Color mine) const {
    return choice_.withLaws(start_ == GameStart::Given ? *givenStart_ : choice_.makeGame(mine));
}

void NewGamePage::refresh() {
    for (ChoiceSection* section : sections_)
        section->refresh(shownColor());
    const bool onePerson = choice_.hasOnePerson();
    starts_->button(indexOf(start_))->setChecked(true);
    sides_->button(indexOf(choice_.side))->setChecked(true);
    oddsCard_->setVisible(start_ == GameStart::AtOdds);
    colorCard_->setVisible(onePerson);
    watchCard_->setVisible(choice_.opponent == Opponent::TwoComputers);
    arrayCard_->setVisible(start_ == GameStart::Shatranj);
    arrays_->button(indexOf(choice_.shatranjStart))->setChecked(true);
    lawsCard_->setVisible(!game(shownColor()).start().isShatranj());
    time_->setPlayers(onePerson ? tr("You") : tr("White"), onePerson ? tr("Opponent") : tr("Black"));
    choice_.time = time_->time();
    choice_.opponentsTime = time_->opponentsTime();
    refreshPreview(game(shownColor()));
}

void NewGamePage::refreshPreview(const Game& start) {
    const bool canGiveOdds = start_ == GameStart::Usual || start_ == GameStart::AtOdds;
    BoardView& board = pane_->board();
    board.setInput(canGiveOdds ? BoardInput::Edit : BoardInput::None);
    board.setFocusPolicy(canGiveOdds ? Qt::TabFocus : Qt::NoFocus);
    board.setOrientation(boardSideOf(shownColor()));
    board.setScene(startSceneOf(start));

    const auto odds = recogniseOdds(start);
    const QString obstacle = opponent_->obstacle(start);
    const QString detail =
        expectation() +
        (canGiveOdds ? ' ' + tr("Click a piece to take it off the board as odds.") : QString());
    pane_->setTexts(odds ? titleOf(odds->kind) : starts_->checkedButton()->text(),
                    obstacle.isEmpty() ? summary(start) : obstacle, detail.trimmed());
    play_->setEnabled(time_->isValid() && obstacle.isEmpty());
}

QString NewGamePage::summary(const Game& start) const {
    const bool isRandom = choice_.hasOnePerson() && choice_.side == SideChoice::Random;
    const auto mine = choice_.hasOnePerson() && !isRandom ? std::optional(shownColor()) : std::nullopt;
    const auto odds = recogniseOdds(start);
    QStringList sentences;
    if (odds)
        sentences << explanationOf(*odds, mine);
    else if (mine)
        sentences << (mine == Color::White ? tr("You play White.") : tr("You play Black."));
    if (isRandom)
        sentences << tr("The colours will be drawn at random.");
    if (!odds && (sentences.isEmpty() || start_ == GameStart::Given))
        sentences << (start.start().turn() == Color::White ? tr("White begins.") : tr("Black begins."));
    if (start_ == GameStart::Chess960)
        sentences << tr("The pieces on the first rank are shuffled.");
    const bool isShatranj = start.start().isShatranj();
    if (isShatranj)
        sentences << tr("The firzan moves one square diagonally, and the elephant leaps two. Mate, stalemate "
                        "or baring the enemy king wins.");
    if (choice_.hasOnePerson())
        sentences << tr("Against: %1.")
                         .arg(isShatranj ? NewGameChoice::nameOf(choice_.level)
                                         : NewGameChoice::labelOf(choice_.level));
    QString clock = NewGameChoice::labelOfTime(choice_.time);
    if (!choice_.opponentsTime.isEmpty())
        clock += " / " + NewGameChoice::labelOfTime(choice_.opponentsTime);
    if (time_->isValid())
        sentences << (choice_.time.isEmpty() ? tr("There is no clock.") : tr("Clock: %1.").arg(clock));
    if (choice_.hasCoach && choice_.hasOnePerson())
        sentences << tr("The coach stops you after a blunder, so the game is not rated.");
    for (const QString& law : LawWords::inForce(start, NodeId::Root))
        sentences << law + '.';
    return sentences.join(' ');
}

QString NewGamePage::expectation() const {
    if (start_ == GameStart::Shatranj && choice_.opponent != Opponent::Person)
        return tr("The ratings of the levels are for chess.");
    if (!myRating_ || !choice_.hasOnePerson() || choice_.condition || start_ == GameStart::Given)
        return {};
    std::optional<Elo> opposition = choice_.computersRating();
    if (choice_.odds)
        opposition =
            (choice_.giver == Giver::Opponent ? levelReceiver : levelGiver)(*choice_.odds, *opposition);
    if (!opposition)
        return {};
    const int percent = 5 * qRound(20 * expectedScoreAt(indexOf(*myRating_) - indexOf(*opposition)));
    return tr("At your rating of about %1, expect to score about %2%.")
        .arg(roundedRating(indexOf(*myRating_)))
        .arg(percent);
}

void NewGamePage::play() {
    Settings& settings = services().settings;
    settings.setNewGameChoice(choice_);
    const Color mine = choice_.myColor();
    allowReplacing();
    emit gameChosen(choice_.withSetupError(game(mine)),
                    choice_.makePairing(mine, settings.preferences().playerName, services().engines));
}

} // namespace adoube
