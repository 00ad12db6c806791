#include "panels/library/game_browser.h"

#include "document/edits.h"
#include "look/icons.h"
#include "look/parts.h"
#include "panels/library/filter_form.h"
#include "panels/library/game_preview.h"
#include "panels/library/game_rows.h"
#include "panels/library/game_table.h"
#include "panels/library/indexing_bar.h"
#include "panels/library/search_field.h"

#include <QKeyEvent>
#include <QMenu>

namespace adoube {

GameBrowser::GameBrowser(Workspace& workspace, const Actions& actions, const Settings& settings,
                         QWidget* parent)
    : QWidget(parent),
      document_(workspace.document()),
      listing_(workspace.listing()),
      field_(new SearchField(listing_)),
      position_(makeChip(tr("This position"))),
      duplicates_(makeChip(tr("Duplicates"))),
      table_(new GameTable(listing_)),
      count_(makeParagraph({}, Look::Muted)),
      deleteCopies_(makeButton({})),
      export_(makeButton({})),
      review_(makeButton(tr("Review…"))),
      preview_(new GamePreview(settings)) {
    setAutoFillBackground(true);
    setFocusPolicy(Qt::ClickFocus);
    QVBoxLayout* layout = makeColumn(this, grid);
    layout->addWidget(new IndexingBar(workspace.loader()));
    layout->addWidget(buildFilter(workspace, actions));
    QHBoxLayout* lower = makeRow();
    layout->addLayout(lower, 1);
    lower->addWidget(buildList(actions), 1);
    lower->addWidget(preview_);

    connect(&listing_, &GameListing::queryChanged, this, &GameBrowser::refreshControls);
    connect(&listing_, &GameListing::rowsChanged, this, &GameBrowser::followRows);
    connect(&listing_, &GameListing::rowsRefreshed, this, &GameBrowser::refreshControls);
    connect(&listing_, &GameListing::rowsRefreshed, this, &GameBrowser::previewCurrent);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &GameBrowser::previewCurrent);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GameBrowser::refreshControls);
    connect(table_, &QTableView::doubleClicked, this, &GameBrowser::openCurrent);
    connect(preview_, &GamePreview::openRequested, this, &GameBrowser::openCurrent);
    connect(table_, &GameTable::gamesDragged, this, [this] { emit gamesDragged(table_); });
    table_->installEventFilter(this);
}

QWidget* GameBrowser::buildFilter(Workspace& workspace, const Actions& actions) {
    auto* back = new QAction(lineIcon("previous"), tr("Back to the board (Esc)"), this);
    connect(back, &QAction::triggered, this, &GameBrowser::finished);
    position_->setToolTip(tr("Only games that reach the position on the board, by any order of moves."));
    connect(position_, &QPushButton::clicked, this, [this](bool isOn) {
        Query query = listing_.query();
        query.position = isOn ? std::optional(document_.position()) : std::nullopt;
        listing_.setQuery(query);
    });
    duplicates_->setToolTip(tr("Only games that are in the file more than once."));
    connect(duplicates_, &QPushButton::clicked, this,
            [this](bool isOn) { listing_.setScope(isOn ? Scope::Duplicates : Scope::AllGames); });

    auto* card = new QFrame;
    setLook(card, Look::Card);
    QVBoxLayout* layout = makeColumn(card, grid);
    QHBoxLayout* row = makeRow();
    layout->addLayout(row);
    row->addWidget(makeToolButton(back));
    row->addWidget(field_, 1);
    row->addWidget(position_);
    row->addWidget(duplicates_);
    row->addWidget(makeToolButton(actions[Command::ClearSearch]));
    layout->addWidget(new FilterForm(workspace));
    return card;
}

QWidget* GameBrowser::buildList(const Actions& actions) {
    count_->setObjectName("gameCount");
    count_->setContentsMargins(grid, 0, 0, 0);
    connect(export_, &QPushButton::clicked, actions[Command::ExportGames], &QAction::trigger);
    review_->setToolTip(tr("Review the selected games, or else all that are listed"));
    connect(review_, &QPushButton::clicked, actions[Command::ReviewGames], &QAction::trigger);
    deleteCopies_->setObjectName("deleteCopies");
    deleteCopies_->setToolTip(
        tr("The best annotated copy of each game is kept, and so is any with other notes."));
    connect(deleteCopies_, &QPushButton::clicked, this, [this] {
        if (listing_.isBusy())
            return;
        const bool leavesDuplicates = listing_.copiesWithOwnNotes() > 0;
        edits::deleteGames(document_, listing_.spareCopies());
        // An empty table would look as if every game had gone.
        if (!leavesDuplicates)
            listing_.setScope(Scope::AllGames);
    });
    auto* card = new QFrame;
    setLook(card, Look::Card);
    QVBoxLayout* layout = makeColumn(card, grid);
    layout->addWidget(table_, 1);
    QHBoxLayout* row = makeRow();
    layout->addLayout(row);
    row->addWidget(count_, 1);
    row->addWidget(deleteCopies_);
    row->addWidget(makeToolButton(actions[Command::ShowPlayer]));
    row->addWidget(makeToolButton(actions[Command::FileInsights]));
    row->addWidget(makeSelectionButton(actions));
    auto* printing = new QMenu(this);
    printing->addActions(actions.list({Command::Print, Command::SavePdf, Command::MakeWorksheet}));
    row->addWidget(makeMenuButton(lineIcon("print"), tr("Print the selected games"), printing));
    row->addWidget(review_);
    row->addWidget(export_);
    return card;
}

QWidget* GameBrowser::makeSelectionButton(const Actions& actions) {
    using enum Command;
    auto* menu = new QMenu(this);
    menu->addActions(actions.list({CopyPgn, CopyToFile, MoveToFile}));
    QAction* deleteOne = actions[DeleteGame];
    QAction* deleteSelected = menu->addAction(deleteOne->icon(), {}, deleteOne, &QAction::trigger);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        deleteSelected->setText(tr("Delete %Ln game(s)", nullptr, table_->selectedCount()));
        deleteSelected->setEnabled(deleteOne->isEnabled());
    });
    menu->addSeparator();
    menu->addActions(actions.list({ChangeTag, MergeIntoTree}));
    menu->addMenu(tr("&Strip"))->addActions(actions.list({StripComments, StripVariations, StripEngineNotes}));
    menu->addSeparator();
    menu->addActions(actions.list({AddFromFiles, MergeDuplicates}));
    menu->addSeparator();
    table_->addSortMenuTo(*menu);
    connect(table_, &QWidget::customContextMenuRequested, menu,
            [this, menu](const QPoint& point) { menu->popup(table_->viewport()->mapToGlobal(point)); });
    return makeMenuButton(lineIcon("edit"), tr("Copy, move or change the selected games"), menu);
}

std::vector<std::size_t> GameBrowser::gamesToExport() const {
    return table_->selectedCount() > 1 ? table_->selectedGames() : listing_.listedGames();
}

std::vector<std::size_t> GameBrowser::selectedGames() const {
    return listing_.isBusy() ? std::vector<std::size_t>() : table_->selectedGames();
}

void GameBrowser::report(const QString& text) {
    count_->setText(text);
}

bool GameBrowser::event(QEvent* event) {
    // Keys without a modifier must not act as shortcuts of the window, since they would act on the hidden
    // board.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (!key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
            (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35)) {
            event->accept();
            return true;
        }
    }
    // Unlike Show, this event does not come after a change of tab, so the selection is kept then.
    if (event->type() == QEvent::ShowToParent)
        goToOpenGame();
    return QWidget::event(event);
}

bool GameBrowser::eventFilter(QObject* /*table*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    auto& key = static_cast<QKeyEvent&>(*event);
    const bool isTyping = key.modifiers() != Qt::ControlModifier && !key.text().isEmpty() &&
                          key.text().front().isLetterOrNumber();
    if (isTyping) {
        field_->setFocus();
        QCoreApplication::sendEvent(field_, event);
    } else if (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right) {
        preview_->step(key.key() == Qt::Key_Left ? -1 : 1);
    } else if ((key.key() == Qt::Key_Home || key.key() == Qt::Key_End) && key.modifiers() == Qt::NoModifier) {
        table_->goToRow(key.key() == Qt::Key_Home ? 0 : listing_.rowCount() - 1);
    } else {
        return false;
    }
    return true;
}

void GameBrowser::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        emit finished();
    else if (isEnter && table_->hasFocus())
        openCurrent();
    else if (isEnter || event->key() == Qt::Key_Down)
        table_->setFocus();
}

void GameBrowser::goToOpenGame() {
    followRows();
    if (const auto row = listing_.rowOf(document_.gameIndex()))
        table_->goToRow(*row);
    field_->setFocus();
}

void GameBrowser::resizeEvent(QResizeEvent* /*event*/) {
    preview_->setFixedWidth(std::max(24 * grid, std::min(width() / 4, height() - 42 * grid)) / grid * grid);
}

void GameBrowser::followRows() {
    table_->goToRow(0);
    table_->scrollToTop();
    previewCurrent();
    refreshControls();
}

void GameBrowser::refreshControls() {
    position_->setChecked(listing_.query().position.has_value());
    duplicates_->setChecked(listing_.scope() == Scope::Duplicates);
    QString count = GameRows::countOf(listing_, document_);
    if (const auto kept = static_cast<int>(listing_.copiesWithOwnNotes()); kept > 0)
        count += '\n' + tr("%Ln copy(ies) with other notes will be kept.", nullptr, kept);
    count_->setText(count);
    const auto copies = static_cast<int>(listing_.spareCopies().size());
    deleteCopies_->setText(tr("Delete %Ln spare copy(ies)", nullptr, copies));
    deleteCopies_->setVisible(copies > 0);
    const int selected = table_->selectedCount();
    export_->setText(selected > 1 ? tr("Export %Ln game(s)…", nullptr, selected) : tr("Export the list…"));
    export_->setEnabled(listing_.rowCount() > 0);
    review_->setEnabled(export_->isEnabled());
    review_->setVisible(copies == 0);
}

void GameBrowser::previewCurrent() {
    const auto row = static_cast<std::size_t>(table_->currentIndex().row());
    if (row >= listing_.rowCount()) {
        preview_->clear();
        return;
    }
    const IndexedGame game = listing_.gameAt(row);
    const bool isSought = listing_.query().position || listing_.query().material;
    preview_->showGame(game, isSought ? listing_.hitAt(row).ply : game.moves().size());
    // The index does not hold the pieces of an unplayable diagram, so they are read from the game's tags.
    if (const std::size_t number = listing_.hitAt(row).game;
        game.entry().form == GameForm::Unplayable && number < document_.file().games.size())
        preview_->showDiagram(document_.file().games[number].tags());
}

void GameBrowser::openCurrent() {
    const auto row = static_cast<std::size_t>(table_->currentIndex().row());
    if (row >= listing_.rowCount())
        return;
    document_.visit(listing_.hitAt(row));
    emit finished();
}

} // namespace adoube
