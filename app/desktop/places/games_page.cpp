#include "places/games_page.h"

#include "look/icons.h"
#include "look/parts.h"
#include "places/cards.h"
#include "text/built_in_games.h"
#include "text/game_labels.h"

#include <QDir>
#include <QMenu>

namespace adoube {

GamesPage::GamesPage(const PlaceServices& services)
    : PlacePage(Place::Games, services, tr("Games"), tr("Your own games, and files of any others")) {
    connect(&services.settings, &Settings::recentFilesChanged, this, &GamesPage::markStale);
    connect(&services.settings, &Settings::collectionsChanged, this, &GamesPage::markStale);
    connect(&services.myGames, &MyGames::changed, this, &GamesPage::readMyGames);
    readMyGames();
}

void GamesPage::fill(QVBoxLayout& column) {
    if (!latest_)
        return;
    const Cards cards(*this);
    addCollections(column, cards);
    if (latest_->games.empty())
        column.addWidget(makeInvitation());
    else
        addMyGames(column, cards);
    cards.addBooks(column);
    column.addWidget(cards.files(6));
    if (latest_->total < 8)
        cards.addFeaturedClassics(column, classicGames());
}

void GamesPage::addCollections(QVBoxLayout& column, const Cards& cards) {
    QLayout& files = Cards::addGrid(column, tr("Collections"), 4, 36 * grid);
    if (!latest_->games.empty())
        files.addWidget(cards.command(
            Command::MyGames, PictureCard::Shape::Row, cards.pictures().pieces({{Color::White, Role::King}}),
            tr("All my games"),
            tr("%Ln game(s) to search, review and annotate", nullptr, static_cast<int>(latest_->total))));
    files.addWidget(cards.command(Command::Classics, PictureCard::Shape::Row,
                                  cards.pictures().pieces({{Color::Black, Role::Queen}}), tr("The classics"),
                                  tr("Famous games, with notes")));
    for (const QString& path : services().settings.collections())
        files.addWidget(makeCollection(path, cards));

    QLayout& buttons = Cards::addButtonRow(column);
    QPushButton* create = makeButton(tr("New collection…"));
    QPushButton* add = makeButton(tr("Add a file…"));
    connect(create, &QPushButton::clicked, this, &GamesPage::newCollectionWanted);
    connect(add, &QPushButton::clicked, this, &GamesPage::existingCollectionWanted);
    for (QPushButton* button : {makeActionButton(services().actions[Command::FetchGames]), create, add,
                                makeActionButton(services().actions[Command::MergeFiles])})
        buttons.addWidget(button);
}

PictureCard* GamesPage::makeCollection(const QString& path, const Cards& cards) {
    const QFileInfo file(path);
    const QString size = file.size() == 0
                             ? tr("No games yet")
                             : QLocale().formattedDataSize(file.size(), 0, QLocale::DataSizeSIFormat);
    auto* card = new PictureCard(
        PictureCard::Shape::Row, cards.pictures().pieces({{Color::White, Role::Rook}}),
        file.completeBaseName(),
        file.exists()
            ? GameLabels::dotted({size, QLocale().toString(file.lastModified().date(), "d MMM yyyy")})
            : tr("The file is missing"));
    card->setToolTip(asPlainToolTip(QDir::toNativeSeparators(path)));
    connect(card, &PictureCard::clicked, this, [this, path] { emit collectionChosen(path); });
    auto* menu = new QMenu(card);
    menu->addAction(tr("Take off this page, and keep the file"), this,
                    [this, path] { services().settings.removeCollection(path); });
    makeColumn(card, grid / 2)
        ->addWidget(makeMenuButton(lineIcon("more"), tr("More"), menu), 0, Qt::AlignRight | Qt::AlignBottom);
    return card;
}

void GamesPage::addMyGames(QVBoxLayout& column, const Cards& cards) const {
    QLayout& games = Cards::addGrid(column, tr("My latest games"), 4, 36 * grid);
    for (std::size_t index = latest_->total; const Game& game : latest_->games)
        games.addWidget(cards.myGame(game, --index));
}

void GamesPage::readMyGames() {
    constexpr std::size_t shown = 8;
    services().myGames.readLatest(shown, this, [this](const MyGames::Latest& latest) {
        latest_ = latest;
        markStale();
    });
}

QWidget* GamesPage::makeInvitation() const {
    QFrame* section = makeSection(tr("My games"));
    QPushButton* play = makeButton(tr("Play the computer"), Look::Primary);
    connect(play, &QPushButton::clicked, services().actions[Command::PlayComputer], &QAction::trigger);
    section->layout()->addWidget(makeParagraph(tr("Every game that you finish is saved here, for you to "
                                                  "replay and review. You have not finished one yet.")));
    section->layout()->addWidget(play);
    section->layout()->setAlignment(play, Qt::AlignLeft);
    return section;
}

} // namespace adoube
