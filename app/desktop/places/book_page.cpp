#include "places/book_page.h"

#include "board/board_view.h"
#include "drawing/scenes.h"
#include "look/announcer.h"
#include "look/flow_layout.h"
#include "look/icons.h"
#include "look/parts.h"
#include "notation/fen.h"
#include "panels/book/book_search.h"
#include "text/game_labels.h"
#include "text/move_formatter.h"
#include "text/problems.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QResizeEvent>

namespace adoube {

BookPage::BookPage(const PlaceServices& services, QThreadPool& pool, const QString& path,
                   std::optional<TextEncoding> encoding)
    : services_(services),
      mark_(services.settings.bookmarkOf(path)),
      encoding_(encoding),
      contents_(makeList()),
      contentsCard_(makeSection(tr("Contents"))),
      showContents_(makeChip(tr("Contents"))),
      modern_(makeChip(tr("Algebraic"))),
      view_(new BookView(Pictures(services.settings.preferences().board))),
      search_(new BookSearch(*view_)),
      notices_(new NoticeBar),
      board_(new BoardView(chessPieceTraits())),
      caption_(makeParagraph(tr("Reading the book…"), Look::Muted)),
      study_(makeButton(tr("Study the game"))),
      change_(makeButton(tr("Change the position…"))),
      train_(makeButton({})),
      announcer_(new Announcer(this)),
      job_(pool) {
    setMinimumSize(smallestPage);
    setFocusProxy(view_);
    contents_->setAccessibleName(tr("Contents"));
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    contentsCard_->layout()->setContentsMargins(grid, 2 * grid, grid / 2, grid);
    contentsCard_->layout()->addWidget(contents_);
    contentsCard_->setFixedWidth(29 * grid);
    contentsCard_->hide();
    QHBoxLayout* row = makeRow(this, 3 * grid / 2);
    row->setContentsMargins(3 * grid / 2, grid, 3 * grid / 2, 3 * grid / 2);
    row->addWidget(contentsCard_);
    row->addWidget(buildText(), 1);
    row->addWidget(buildBoard());

    storeDue_.setSingleShot(true);
    storeDue_.setInterval(std::chrono::seconds(2));
    connect(&storeDue_, &QTimer::timeout, this, &BookPage::storeMark);
    connect(view_, &BookView::scrolled, this, &BookPage::followScrolling);
    connect(view_, &BookView::moveChosen, this, &BookPage::chooseMove);
    connect(view_, &BookView::diagramChosen, this, &BookPage::chooseDiagram);
    connect(contents_, &QListWidget::currentRowChanged, this, [this](int entry) {
        if (entry >= 0)
            view_->scrollToBlock(book_->book.contents[static_cast<std::size_t>(entry)].block);
    });
    connect(notices_, &NoticeBar::posted, announcer_, &Announcer::say);
    connect(&services.settings, &Settings::preferencesChanged, this, &BookPage::applyPreferences);
    connect(&services.settings, &Settings::notationChanged, this, &BookPage::load);
    applyPreferences();
    load();
}

BookPage::~BookPage() {
    view_->disconnect(this);
    storeMark();
}

QWidget* BookPage::buildText() {
    modern_->setToolTip(tr("Show the moves in modern notation"));
    modern_->setChecked(mark_.showsModernMoves);
    view_->setMoves(mark_.showsModernMoves ? BookMoves::Modern : BookMoves::AsPrinted);
    connect(modern_, &QPushButton::toggled, this, [this](bool isOn) {
        mark_.showsModernMoves = isOn;
        view_->setMoves(isOn ? BookMoves::Modern : BookMoves::AsPrinted);
    });
    connect(showContents_, &QPushButton::toggled, contentsCard_, &QWidget::setVisible);
    auto* menu = new QMenu(this);
    menu->addAction(tr("Export the games as PGN…"), services_.actions[Command::SaveAs], &QAction::trigger);
    menu->addActions(services_.actions.list({Command::SavePdf, Command::Print}));
    search_->setEnabled(false);

    auto* card = new QFrame;
    setLook(card, Look::Card);
    QVBoxLayout* column = makeColumn(card, grid);
    QHBoxLayout* bar = makeRow();
    bar->addWidget(showContents_);
    bar->addWidget(search_, 1);
    bar->addWidget(modern_);
    bar->addWidget(makeMenuButton(lineIcon("share"), tr("Export or print"), menu));
    column->addLayout(bar);
    column->addWidget(notices_);
    column->addWidget(view_, 1);
    return card;
}

QWidget* BookPage::buildBoard() {
    using enum Command;
    board_->setScene(sceneOf(Board::standard()), Transition::Jump);
    board_->setShapesEditable(false);
    caption_->setObjectName("bookCaption");
    boardColumn_ = new QWidget;
    QVBoxLayout* column = makeColumn(boardColumn_, 0);
    column->addWidget(board_);
    QHBoxLayout* steps = makeRow(nullptr, 0);
    for (QAction* action : services_.actions.list({First, Previous, Next, Last, Flip}))
        steps->addWidget(makeWideToolButton(action, Qt::ToolButtonIconOnly));
    column->addLayout(steps);
    column->addWidget(caption_);
    auto* buttons = new QWidget;
    auto* flow = new FlowLayout(grid, buttons);
    for (QPushButton* button : {study_, change_, train_}) {
        flow->addWidget(button);
        button->hide();
    }
    column->addWidget(buttons);
    column->addStretch();
    study_->setToolTip(tr("Open the game in a tab of its own, to analyse it or correct an unclear move"));
    connect(study_, &QPushButton::clicked, this, [this] { emit gamesWanted(book_->book.records, *at_); });
    connect(train_, &QPushButton::clicked, this, [this] { emit problemsWanted(book_->book.problems()); });
    connect(change_, &QPushButton::clicked, this, [this] {
        const auto setup = parseSetup(mark_.positions[*diagram_]);
        emit positionWanted(*diagram_, setup ? *setup : Setup());
    });
    connect(board_, &BoardView::stepRequested, this, &BookPage::step);
    return boardColumn_;
}

QString BookPage::title() const {
    return QFileInfo(path()).baseName();
}

QString BookPage::description() const {
    return QDir::toNativeSeparators(path());
}

StoredTab BookPage::toStored() const {
    return {.place = place(), .book = path(), .encoding = encoding_};
}

std::optional<PageCommand> BookPage::command(Command command) {
    if (!book_)
        return std::nullopt;
    switch (command) {
    case Command::SearchGames: return {{[this] { search_->focusField(); }}};
    case Command::SaveAs:
        return {{[this] { emit exportWanted(book_->book.records); }, !book_->book.games.empty()}};
    case Command::SavePdf: return {{[this] { emit pdfWanted(); }}};
    case Command::Print: return {{[this] { emit printWanted(); }}};
    case Command::CopyPgn: return {{[this] { view_->copy(); }}};
    case Command::Previous: return {{[this] { step(-1); }}};
    case Command::Next: return {{[this] { step(1); }}};
    case Command::Flip:
        return {
            {[this] { board_->setOrientation(boardSideOf(opposite(chessColorOf(board_->orientation())))); }}};
    default: return at_ ? boardCommand(command) : std::nullopt;
    }
}

std::optional<PageCommand> BookPage::boardCommand(Command command) {
    const Game* game = &book_->book.games[at_->game];
    switch (command) {
    case Command::First: return {{[this] { goTo({at_->game}); }}};
    case Command::Last: return {{[this, game] { goTo({at_->game, game->endOfLine(at_->node)}); }}};
    case Command::CopyFen:
        return {{[this, game] {
            QGuiApplication::clipboard()->setText(QString::fromStdString(toFen(game->position(at_->node))));
        }}};
    default: return std::nullopt;
    }
}

void BookPage::supply(std::size_t diagram, const Position& position) {
    mark_.positions[diagram] = toFen(position);
    diagram_ = diagram;
    storeMark();
    load();
}

QString BookPage::textAfter(std::size_t diagram) const {
    using enum BookBlock::Kind;
    const std::vector<BookBlock>& blocks = book_->book.blocks;
    const auto picture = std::ranges::find_if(
        blocks, [&](const BookBlock& block) { return block.kind == Diagram && block.diagram == diagram; });
    QStringList paragraphs;
    for (auto index = static_cast<std::size_t>(picture - blocks.begin()) + 1;
         index < blocks.size() && blocks[index].kind != Diagram && blocks[index].kind != Heading; ++index)
        paragraphs << view_->blocks()[index].text;
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

std::function<PrintContent()> BookPage::printContent() const {
    return [name = title(), book = book_,
            notation = mark_.showsModernMoves ? std::optional(modernNotation()) : std::nullopt] {
        return printContentOf(name, book->book, notation);
    };
}

void BookPage::resizeEvent(QResizeEvent* event) {
    const auto isWide = [](QSize size) { return size.width() >= 150 * grid; };
    if (isWide(event->size()) != isWide(event->oldSize()))
        showContents_->setChecked(isWide(event->size()));
    const int side = std::max(24 * grid, std::min(width() * 34 / 100, height() - 22 * grid)) / grid * grid;
    board_->setFixedSize(side, side);
    boardColumn_->setFixedWidth(side);
}

void BookPage::load() {
    using Read = Expected<std::shared_ptr<const ShownBook>, FileError>;
    const auto read = [mark = mark_, encoding = encoding_,
                       notation = modernNotation()](const std::stop_token&) -> Read {
        auto book = readBook(mark.path, encoding, mark.positions);
        if (!book)
            return book.error();
        auto shown = std::make_shared<ShownBook>(std::move(*book));
        shown->printed = shownBlocksOf(shown->book, std::nullopt);
        shown->modern = shownBlocksOf(shown->book, notation);
        return std::shared_ptr<const ShownBook>(shown);
    };
    job_.start(this, read, [this](const Read& book) {
        caption_->clear();
        if (book)
            showBook(*book);
        else
            notices_->post({describe(book.error()), Notice::Tone::Problem});
        emit stateChanged();
    });
}

void BookPage::showBook(std::shared_ptr<const ShownBook> book) {
    const std::size_t top = mark_.block;
    book_ = std::move(book);
    at_.reset();
    move_.reset();
    {
        const QSignalBlocker quiet(contents_);
        contents_->clear();
        for (const BookSection& section : book_->book.contents) {
            auto* entry = new QListWidgetItem(QString::fromStdString(section.title), contents_);
            entry->setToolTip(asPlainToolTip(entry->text()));
            if (section.level == BookSection::Level::Chapter)
                entry->setFont(scaledFont(contents_->font(), 1, QFont::DemiBold));
        }
    }
    view_->showBook(book_, top);
    search_->setEnabled(true);
    const auto problems = static_cast<int>(book_->book.problems().size());
    train_->setText(tr("Train its %Ln problem(s)", nullptr, problems));
    train_->setVisible(problems > 0);
    study_->hide();
    change_->hide();
    caption_->setText(
        tr("Click a move or a diagram to see it here. Left and Right then step through the moves."));
    if (diagram_ && *diagram_ < book_->book.diagrams.size() && book_->book.diagrams[*diagram_].board)
        chooseDiagram(*diagram_);
    storeMark();
}

void BookPage::applyPreferences() {
    const BoardStyle style = services_.settings.preferences().board;
    board_->setBoardStyle(style);
    view_->setPictures(Pictures(style));
}

Notation BookPage::modernNotation() const {
    const Notation chosen = services_.settings.notation();
    return descriptiveStyleOf(chosen) ? Notation::Algebraic : chosen;
}

void BookPage::followScrolling() {
    if (!book_)
        return;
    mark_.block = view_->topBlock();
    const std::vector<BookSection>& sections = book_->book.contents;
    const auto next = std::ranges::upper_bound(sections, mark_.block, {}, &BookSection::block);
    const QSignalBlocker quiet(contents_);
    contents_->setCurrentRow(static_cast<int>(next - sections.begin()) - 1);
    storeDue_.start();
}

void BookPage::storeMark() {
    storeDue_.stop();
    if (book_)
        services_.settings.setBookmark(mark_);
}

void BookPage::chooseMove(std::size_t move) {
    move_ = move;
    goTo(book_->book.moves[move].at);
}

void BookPage::chooseDiagram(std::size_t diagram) {
    const BookDiagram& chosen = book_->book.diagrams[diagram];
    if (!chosen.board) {
        emit positionWanted(diagram, Setup());
        return;
    }
    at_ = chosen.at;
    move_.reset();
    diagram_ = diagram;
    view_->markMove(std::nullopt);
    board_->setScene(at_ ? sceneOf(book_->book.games[at_->game], at_->node) : sceneOf(*chosen.board),
                     Transition::Jump);
    caption_->setText(at_ ? captionOf(*at_) : QString());
    study_->setVisible(at_.has_value());
    change_->setVisible(chosen.isSupplied);
    emit stateChanged();
}

void BookPage::goTo(BookNode at) {
    const Book& book = book_->book;
    const bool isSameGame = at_ && at_->game == at.game;
    at_ = at;
    diagram_.reset();
    // A move may be printed more than once, and then the one that was clicked stays marked.
    if (!move_ || book.moves[*move_].at != at) {
        const auto printed = std::ranges::find(book.moves, at, &BookMove::at);
        move_ = printed == book.moves.end()
                    ? std::nullopt
                    : std::optional(static_cast<std::size_t>(printed - book.moves.begin()));
    }
    view_->markMove(move_);
    board_->setScene(sceneOf(book.games[at.game], at.node),
                     isSameGame ? Transition::Animate : Transition::Jump);
    caption_->setText(captionOf(at));
    if (move_ && book.moves[*move_].isDoubtful)
        caption_->setText(caption_->text() + '\n' +
                          tr("This move is unclear in the book. Study the game to choose another reading."));
    announcer_->say(caption_->text());
    study_->show();
    change_->hide();
    emit stateChanged();
}

QString BookPage::captionOf(BookNode at) const {
    const Game& game = book_->book.games[at.game];
    const QString turn = game.start().turn() == Color::White ? tr("White to move") : tr("Black to move");
    return GameLabels::dotted({at.node == NodeId::Root
                                   ? turn
                                   : MoveFormatter(game, services_.settings.notation()).numberedMove(at.node),
                               GameLabels::tag(game.tags(), "Title"), GameLabels::players(game.tags())});
}

void BookPage::step(int plies) {
    if (!book_)
        return;
    const Book& book = book_->book;
    if (plies < 0) {
        if (at_)
            goTo({at_->game, book.games[at_->game].parent(at_->node)});
    } else if (const auto next = at_ ? book.games[at_->game].next(at_->node) : std::nullopt) {
        goTo({at_->game, *next});
    } else if (const auto later = book.movesIn(
                   {move_ ? book.moves[*move_].span.end : book.blocks[view_->topBlock()].span.begin,
                    book.text.size()});
               !later.empty()) {
        chooseMove(book.moves.size() - later.size());
    }
}

} // namespace adoube
