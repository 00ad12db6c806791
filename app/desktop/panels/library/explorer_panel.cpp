#include "panels/library/explorer_panel.h"

#include "look/flow_layout.h"
#include "look/parts.h"
#include "panels/library/continuation_table.h"
#include "panels/library/game_rows.h"
#include "panels/library/odds_filter_box.h"
#include "panels/library/source_picker.h"
#include "rules/legal_moves.h"
#include "text/game_labels.h"
#include "text/problems.h"
#include "widgets/two_line_list.h"

#include <QFileInfo>
#include <QStandardItemModel>

namespace adoube {

ExplorerPanel::ExplorerPanel(Workspace& workspace, ExplorerSources& explorerSources, const Actions& actions,
                             const Settings& settings)
    : workspace_(workspace),
      explorerSources_(explorerSources),
      settings_(settings),
      explorer_(workspace.document(), workspace.listing(), workspace.services().pool),
      source_(new SourcePicker(workspace.document(), explorerSources)),
      player_(makeChip({})),
      variations_(makeChip(tr("Variations"))),
      showGames_(makeChip({})),
      clear_(makeToolButton(actions[Command::ClearSearch], Qt::ToolButtonTextBesideIcon)),
      moves_(new ContinuationTable),
      gameRows_(new QStandardItemModel(this)),
      games_(new TwoLineList),
      empty_(makeParagraph({}, Look::Muted)) {
    player_->setObjectName("onlyPlayer");
    variations_->setToolTip(tr("Also count the moves in the variations of the games"));
    showGames_->setObjectName("showGames");
    showGames_->setToolTip(tr("Show the games instead of the moves, the best rated first"));
    games_->setAccessibleName(tr("Games that reached this position"));
    games_->setModel(gameRows_);
    empty_->setObjectName("noContinuations");
    empty_->setContentsMargins(grid, grid, grid, 0);

    QHBoxLayout* upper = makeRow(nullptr, grid / 2);
    upper->setContentsMargins(grid, grid, 0, 0);
    upper->addWidget(source_, 1);
    upper->addWidget(makeOddsFilterBox(workspace.listing()), 1);
    auto* lower = new QWidget;
    lower->setContentsMargins(grid, 0, 0, 0);
    auto* chips = new FlowLayout(grid / 2, lower);
    for (QWidget* chip : std::initializer_list<QWidget*>{showGames_, variations_, player_, clear_})
        chips->addWidget(chip);
    QVBoxLayout* layout = makeColumn(this, 0, grid / 2);
    layout->addLayout(upper);
    layout->addWidget(moves_, 1);
    layout->addWidget(games_, 1);
    layout->addWidget(empty_, 1, Qt::AlignTop);
    layout->addWidget(lower);

    connect(source_, &SourcePicker::sourceChanged, this, &ExplorerPanel::followSource);
    connect(source_, &SourcePicker::referenceWanted, actions[Command::ChooseReference], &QAction::trigger);
    connect(&explorer_, &Explorer::found, this, &ExplorerPanel::showFindings);
    connect(&explorerSources.referenceLoader(), &FileLoader::progressed, this, &ExplorerPanel::showFindings);
    connect(&settings, &Settings::notationChanged, this, &ExplorerPanel::showFindings);
    connect(showGames_, &QPushButton::toggled, this, &ExplorerPanel::showFindings);
    connect(variations_, &QPushButton::toggled, this, [this](bool isOn) {
        explorer_.setLines(isOn ? ExploredLines::WithVariations : ExploredLines::MainLines);
    });
    connect(player_, &QPushButton::clicked, this, &ExplorerPanel::filterByPlayer);
    connect(games_, &QListView::clicked, this, &ExplorerPanel::openGame);
    connect(games_, &TwoLineList::returnPressed, this, &ExplorerPanel::openGame);
    connect(moves_, &ContinuationTable::moveChosen, this, [this](Move move) {
        if (canPlay(move))
            workspace_.activity().enterMove(move);
    });
    connect(moves_, &ContinuationTable::pointedAt, this, [this](std::optional<Move> move) {
        emit previewed(move && canPlay(*move) ? std::vector{*move} : std::vector<Move>());
    });
}

void ExplorerPanel::setRepertoires(Repertoires& repertoires) {
    repertoires_ = &repertoires;
    connect(repertoires_, &Repertoires::changed, this, &ExplorerPanel::showFindings);
    connect(&workspace_.listing(), &GameListing::queryChanged, this, [this] {
        if (workspace_.listing().query().filter.color)
            repertoires_->refresh();
    });
}

std::vector<const Repertoire*> ExplorerPanel::repertoiresAgainstPlayer() const {
    const GameFilter& filter = workspace_.listing().query().filter;
    std::vector<const Repertoire*> found;
    if (repertoires_ == nullptr || filter.player.empty() || !filter.color)
        return found;
    for (const TrainedRepertoire& trained : repertoires_->all()) {
        if (trained.file.repertoire && trained.choice.color != *filter.color)
            found.push_back(trained.file.repertoire.get());
    }
    return found;
}

void ExplorerPanel::showEvent(QShowEvent* /*event*/) {
    followSource();
}

void ExplorerPanel::hideEvent(QHideEvent* /*event*/) {
    explorer_.setSource(nullptr);
}

void ExplorerPanel::followSource() {
    if (!isVisible())
        return;
    explorer_.setSource(&source_->source());
    showFindings();
}

void ExplorerPanel::refreshPlayer() {
    const Document& document = workspace_.document();
    const std::string& filtered = workspace_.listing().query().filter.player;
    const QString name =
        filtered.empty()
            ? GameLabels::tag(document.game().tags(), fieldTags[playerField(document.position().turn())])
            : QString::fromStdString(filtered).remove('"');
    player_->setText(
        withoutMnemonic(tr("Only %1").arg(fontMetrics().elidedText(name, Qt::ElideRight, width() / 3))));
    player_->setToolTip(asPlainToolTip(tr("Only the games that %1 played with this colour").arg(name)));
    player_->setChecked(!filtered.empty());
    player_->setVisible(!name.isEmpty());
    clear_->setVisible(workspace_.listing().query().filter != GameFilter());
}

void ExplorerPanel::showFindings() {
    if (!isVisible())
        return;
    const Explorer::Findings& findings = explorer_.findings();
    const Exploration& exploration = findings.exploration;
    const Document& document = workspace_.document();
    refreshPlayer();
    showGames_->setVisible(findings.games.size() > 1);
    showGames_->setText(tr("%Ln game(s)", nullptr, static_cast<int>(exploration.all.games())));
    const bool listsGames = showGames_->isChecked();
    gameRows_->clear();
    for (const Hit hit : listsGames ? exploration.games : Hits()) {
        auto* item = new QStandardItem;
        for (const int role : {int{Qt::DisplayRole}, TwoLineList::detailRole, TwoLineList::asideRole})
            item->setData(GameRows::twoLinesOf(findings.collectionIndex[hit.game], hit, role), role);
        gameRows_->appendRow(item);
    }
    moves_->showMoves(findings, document.game(), document.cursor(), settings_.notation(),
                      repertoiresAgainstPlayer());
    empty_->setText(whyEmpty());
    const bool isEmpty = !empty_->text().isEmpty();
    // The keyboard focus stays in this panel, even if the table that had it is about to be hidden.
    const bool hadFocus = hasFocus() || moves_->hasFocus();
    empty_->setVisible(isEmpty);
    moves_->setVisible(!isEmpty && !listsGames);
    games_->setVisible(!isEmpty && listsGames);
    if (hadFocus && moves_->isVisible()) {
        moves_->setFocus();
        moves_->selectRow(0);
    } else if (hadFocus) {
        setFocus();
    }
}

QString ExplorerPanel::whyEmpty() const {
    const FileLoader& loader = explorerSources_.referenceLoader();
    if (source_->usesReference() && explorerSources_.referenceError())
        return describe(*explorerSources_.referenceError());
    if (source_->usesReference() && loader.phase() != FileLoader::Phase::Idle)
        return tr("Indexing %1: %2%")
            .arg(QFileInfo(loader.path()).fileName(),
                 QString::number(qRound(100 * loader.progress().value_or(0))));
    if (!explorer_.findings().variations.empty() && !showGames_->isChecked())
        return {};
    if (explorer_.findings().games.size() == 1 && !variations_->isChecked() &&
        &source_->source() == &workspace_.document())
        return tr("There are no other games here. Choose a file to explore in the box above.");
    const Exploration& exploration = explorer_.findings().exploration;
    if (explorer_.isBusy() || !exploration.moves.empty() ||
        (showGames_->isChecked() && !exploration.games.empty()))
        return {};
    if (!exploration.games.empty())
        return tr("No game continued from this position.");
    return workspace_.listing().query().filter == GameFilter()
               ? tr("No game reached this position.")
               : tr("No game that passes the filter reached this position.");
}

void ExplorerPanel::filterByPlayer(bool isOn) {
    const Document& document = workspace_.document();
    const Color mover = document.position().turn();
    Query query = workspace_.listing().query();
    query.filter.player = isOn ? quotedName(document.game().tags().value(fieldTags[playerField(mover)])) : "";
    query.filter.color = isOn ? std::optional(mover) : std::nullopt;
    workspace_.listing().setQuery(query);
}

void ExplorerPanel::openGame(const QModelIndex& index) {
    const Explorer::Findings& findings = explorer_.findings();
    if (!index.isValid() || explorer_.isBusy())
        return;
    const Hit hit = findings.exploration.games[static_cast<std::size_t>(index.row())];
    if (&source_->source() == &workspace_.document())
        workspace_.document().visit(hit);
    else
        emit gameWanted(findings.games[hit.game], hit.ply);
}

bool ExplorerPanel::canPlay(Move move) const {
    const Document& document = workspace_.document();
    return !explorer_.isBusy() && document.record().isPlayable() &&
           (move.isPass() ? !document.position().inCheck() : isLegal(document.position(), move));
}

} // namespace adoube
