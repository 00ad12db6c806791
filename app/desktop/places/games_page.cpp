#include "places/games_page.h"

#include "look/parts.h"
#include "places/cards.h"
#include "text/built_in_games.h"

namespace adoube {

GamesPage::GamesPage(const PlaceServices& services)
    : PlacePage(Place::Games, services, tr("Games"), tr("Your own games, and files of any others")) {
    connect(&services.settings, &Settings::recentFilesChanged, this, &GamesPage::markStale);
    connect(&services.myGames, &MyGames::changed, this, &GamesPage::readMyGames);
    readMyGames();
}

void GamesPage::fill(QVBoxLayout& column) {
    if (!latest_)
        return;
    const Cards cards(*this);
    if (latest_->games.empty())
        column.addWidget(makeInvitation());
    else
        addMyGames(column, cards);
    column.addWidget(cards.files(6));
    if (latest_->total < 8)
        cards.addFeaturedClassics(column, classicGames());
}

void GamesPage::addMyGames(QVBoxLayout& column, const Cards& cards) const {
    QLayout& games = Cards::addGrid(column, tr("My games"), 4, 36 * grid);
    games.addWidget(cards.command(
        Command::MyGames, PictureCard::Shape::Row, cards.pictures().pieces({{Color::White, Role::King}}),
        tr("All my games"),
        tr("%Ln game(s) to search, review and annotate", nullptr, static_cast<int>(latest_->total))));
    for (std::size_t index = latest_->total; const Game& game : latest_->games)
        games.addWidget(cards.myGame(game, --index));
}

void GamesPage::readMyGames() {
    constexpr std::size_t shown = 11;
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
