#include "places/cards.h"

#include "look/detail_button.h"
#include "look/flow_layout.h"
#include "look/icons.h"
#include "look/parts.h"
#include "settings/users_side.h"
#include "text/built_in_games.h"
#include "text/exercise_names.h"
#include "text/game_labels.h"

#include "text/teaching.h"
#include <QDir>

namespace adoube {

namespace {

/// Chooses the indexes of the four classics to show: the first, which is Morphy's best known game, the first
/// at odds, and the first two that are not his.
std::vector<std::size_t> featured(const std::vector<Game>& classics) {
    std::vector<std::size_t> chosen{0};
    for (std::size_t index = 0; index < classics.size() && chosen.size() < 3; ++index) {
        if (!morphysSide(classics[index]))
            chosen.push_back(index);
    }
    chosen.push_back(static_cast<std::size_t>(
        std::ranges::find_if(classics, [](const Game& game) { return recogniseOdds(game).has_value(); }) -
        classics.begin()));
    return chosen;
}

} // namespace

QLayout& Cards::addGrid(QVBoxLayout& column, const QString& title, int mostColumns, int narrowest) {
    QVBoxLayout* section = makeColumn(nullptr, 0);
    column.addLayout(section);
    if (!title.isEmpty()) {
        section->addSpacing(column.count() > 1 ? grid / 2 : 0);
        section->addWidget(makeSectionTitle(title));
    }
    auto* cards = new QWidget;
    section->addWidget(cards);
    return *new CardGrid(mostColumns, narrowest, cards);
}

QLayout& Cards::addButtonRow(QVBoxLayout& column) {
    auto* buttons = new QWidget;
    column.addWidget(buttons);
    return *new FlowLayout(grid, buttons);
}

PictureCard* Cards::command(Command command, PictureCard::Shape shape, Picture picture, const QString& title,
                            const QString& detail) const {
    auto* card = new PictureCard(shape, std::move(picture), title, detail);
    QAction* action = page_.services().actions[command];
    card->setToolTip(action->toolTip());
    QObject::connect(card, &PictureCard::clicked, action, &QAction::trigger);
    return card;
}

PictureCard* Cards::classic(const Game& game, std::size_t index) const {
    auto* card =
        new PictureCard(PictureCard::Shape::Poster, pictures_.diagram(game, game.endOfLine()),
                        GameLabels::titleInList(game.tags()),
                        GameLabels::dotted({GameLabels::player(game.tags(), game.result() == Result::BlackWins
                                                                                ? Color::Black
                                                                                : Color::White),
                                            GameLabels::year(game.tags())}));
    card->setToolTip(asPlainToolTip(GameLabels::players(game.tags())));
    QObject::connect(card, &PictureCard::clicked, &page_,
                     [page = &page_, index] { emit page->gameOfFileChosen(classicsPath, index); });
    return card;
}

void Cards::addFeaturedClassics(QVBoxLayout& column, const std::vector<Game>& classics) const {
    QLayout& posters = addGrid(column, tr("Replay a classic"), 4, 15 * grid);
    for (const std::size_t index : featured(classics))
        posters.addWidget(classic(classics[index], index));
}

QString Cards::resultFor(std::optional<Color> side, const Game& game) {
    if (game.result() == Result::Unfinished)
        return tr("Unfinished");
    if (game.result() == Result::Draw)
        return tr("Drawn");
    if (!side)
        return GameLabels::result(game.tags());
    const bool hasWon = scoreFor(*side, game.result()) == GameScore::Win;
    if (side == Color::White)
        return hasWon ? tr("Won with White") : tr("Lost with White");
    return hasWon ? tr("Won with Black") : tr("Lost with Black");
}

PictureCard* Cards::myGame(const Game& game, std::size_t index, const QString& title) const {
    const PlaceServices& services = page_.services();
    const Tags& tags = game.tags();
    const auto side = usersSideInMyGames(tags, services.settings, services.engines);
    const int moves = static_cast<int>(game.mainLine().size() + 1) / 2;
    auto* card = new PictureCard(
        PictureCard::Shape::Row, pictures_.diagram(game, game.endOfLine(), side.value_or(Color::White)),
        title.isEmpty() ? GameLabels::titleInList(tags) : title,
        GameLabels::dotted({resultFor(side, game), tr("%n move(s)", nullptr, moves),
                            title.isEmpty() ? GameLabels::occasion(tags) : QString()}));
    QObject::connect(card, &PictureCard::clicked, &page_, [page = &page_, index] {
        emit page->gameOfFileChosen(page->services().myGames.path(), index);
    });
    return card;
}

PictureCard* Cards::lesson(const ExerciseSet& lesson, const QString& title) const {
    const QString name = QString::fromStdString(lesson.title);
    const ExerciseTask& first = lesson.tasks.front();
    auto* card = new PictureCard(
        PictureCard::Shape::Row,
        pictures_.diagram(first.script,
                          lesson.course == Course::Mansubat ? NodeId::Root : first.script.endOfLine(),
                          first.learner),
        title.isEmpty() ? name : title,
        title.isEmpty()
            ? GameLabels::dotted(
                  {lesson.course == Course::Chess ? tr("Lesson %1").arg(lesson.number) : QString(),
                   tr("%n step(s)", nullptr, static_cast<int>(lesson.tasks.size()))})
            : name);
    if (page_.services().progress.bestScore(AttemptKind::Lesson, lesson.key))
        card->setRemark(tr("Done"));
    QObject::connect(card, &PictureCard::clicked, &page_,
                     [page = &page_, lesson] { emit page->exerciseChosen(lesson); });
    return card;
}

PictureCard* Cards::drill(Drill drill) const {
    // The picture is one of the drill's random starts, and always the same one.
    std::mt19937 random;
    auto* card =
        new PictureCard(PictureCard::Shape::Row, pictures_.diagram(drillGame(drill, random), NodeId::Root),
                        ExerciseNames::titleOf(drill), tr("Within fifty moves"));
    if (const auto left = page_.services().progress.bestScore(AttemptKind::Drill, drillName(drill)))
        card->setRemark(tr("Your best: mate in %1").arg(drillMoves - *left));
    QObject::connect(card, &PictureCard::clicked, &page_,
                     [page = &page_, drill] { emit page->drillChosen(drill); });
    return card;
}

PictureCard* Cards::ending(const MatingTableRow& row) const {
    const Game game = ExerciseNames::endingGame(row);
    auto* card =
        new PictureCard(PictureCard::Shape::Row, pictures_.diagram(game, NodeId::Root, game.start().turn()),
                        Teaching::ending(row), Teaching::verdict(row));
    QObject::connect(card, &PictureCard::clicked, &page_,
                     [page = &page_, game] { emit page->startChosen(game, Level::Full); });
    return card;
}

PictureCard* Cards::guessing(const std::vector<Game>& classics) const {
    std::vector<ExerciseSet> sets;
    for (const Game& game : classics) {
        if (const auto side = morphysSide(game))
            sets.push_back(ExerciseNames::guessing(game, NodeId::Root, *side));
    }
    const ExerciseSet& next = *std::ranges::min_element(sets, {}, [this](const ExerciseSet& set) {
        return page_.services().progress.bestScore(AttemptKind::Guess, set.key);
    });
    const ExerciseTask& task = next.tasks.front();
    // The middle of the game does not give its end away.
    const std::vector<NodeId> line = task.script.mainLine();
    auto* card = new PictureCard(
        PictureCard::Shape::Row, pictures_.diagram(task.script, line[line.size() / 2], task.learner),
        QString::fromStdString(next.title), GameLabels::titleInList(task.script.tags()));
    QObject::connect(card, &PictureCard::clicked, &page_,
                     [page = &page_, next] { emit page->exerciseChosen(next); });
    return card;
}

void Cards::addBooks(QVBoxLayout& column) const {
    constexpr int most = 7;
    QLayout& books = addGrid(column, tr("Old books"), 4, 36 * grid);
    for (const Bookmark& mark : page_.services().settings.bookmarks()) {
        if (books.count() == most || !QFileInfo::exists(mark.path))
            continue;
        auto* card =
            new PictureCard(PictureCard::Shape::Row, pictures_.pieces({{Color::Black, Role::Bishop}}),
                            QFileInfo(mark.path).baseName(), tr("Read on from your place"));
        QObject::connect(card, &PictureCard::clicked, &page_,
                         [page = &page_, path = mark.path] { emit page->bookChosen(path); });
        books.addWidget(card);
    }
    books.addWidget(command(Command::ReadBook, PictureCard::Shape::Row, pictures_.squares({{.text = "Kt"}}),
                            tr("Read a book…"), tr("A text file in descriptive notation, beside a board")));
}

QWidget* Cards::files(int most) const {
    const QStringList paths = page_.services().settings.recentFiles().mid(0, most);
    QFrame* section = makeSection(paths.isEmpty() ? tr("Files") : tr("Recent files"));
    auto* list = new QWidget;
    auto* rows = new CardGrid(paths.isEmpty() ? 1 : 2, 36 * grid, list);
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* button = new DetailButton(lineIcon("file", QPalette::PlaceholderText), file.fileName(),
                                        QDir::toNativeSeparators(file.path()));
        QObject::connect(button, &QAbstractButton::clicked, &page_,
                         [page = &page_, path] { emit page->fileChosen(path); });
        rows->addWidget(button);
    }
    if (paths.isEmpty())
        rows->addWidget(
            makeParagraph(tr("Adoube reads PGN files of any size, archives of them, and old books in "
                             "descriptive notation. You can also drop a file on this window.")));
    section->layout()->addWidget(list);

    auto* buttons = new QWidget;
    auto* row = new FlowLayout(grid, buttons);
    for (QAction* action :
         page_.services().actions.list({Command::Open, Command::Paste, Command::OpenWebAddress}))
        row->addWidget(makeActionButton(action));
    section->layout()->addWidget(buttons);
    return section;
}

} // namespace adoube
