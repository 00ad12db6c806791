#include "places/history_page.h"

#include "game/laws.h"
#include "game/odds.h"
#include "game/shatranj_starts.h"
#include "look/flow_layout.h"
#include "look/parts.h"
#include "places/cards.h"
#include "text/built_in_games.h"
#include "text/exercise_names.h"

#include <QApplication>
#include <QPainter>

namespace adoube {
namespace {

constexpr auto allHistoryStops = firstValuesOf<HistoryStop, indexOf(HistoryStop::Morphy) + 1>();

/// One stop's stretch of the line that runs down the page, with a dot beside the stop's title.
class TimelineMark : public QWidget {
public:
    explicit TimelineMark(HistoryStop stop) : stop_(stop) { setFixedWidth(3 * grid); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QPointF dot(grid, 4 * grid);
        const QPalette colors = QApplication::palette();
        painter.setPen(QPen(colors.highlight(), 2));
        painter.drawLine(QPointF(grid, stop_ == allHistoryStops.front() ? dot.y() : 0),
                         QPointF(grid, stop_ == allHistoryStops.back() ? dot.y() : height()));
        painter.setBrush(colors.window());
        painter.drawEllipse(dot, 6, 6);
    }

private:
    HistoryStop stop_;
};

} // namespace

HistoryPage::HistoryPage(const PlaceServices& services)
    : PlacePage(Place::History, services, tr("History"),
                tr("From India to Morphy, with something to play at each stop")) {}

void HistoryPage::fill(QVBoxLayout& column) {
    column.addWidget(
        makeParagraph(tr("This path follows the article on chess in the New International Encyclopaedia, of "
                         "about 1905. Where historians now think otherwise, it says so."),
                      Look::Muted));
    QVBoxLayout* path = makeColumn(nullptr, 0, 0);
    column.addLayout(path);
    for (const HistoryStop stop : allHistoryStops) {
        QHBoxLayout* row = makeRow(nullptr, 0);
        QVBoxLayout* spaced = makeColumn(nullptr, 0);
        spaced->setContentsMargins(0, 0, 0, 3 * grid / 2);
        spaced->addWidget(makeStop(stop));
        row->addWidget(new TimelineMark(stop));
        row->addLayout(spaced, 1);
        path->addLayout(row);
    }

    const Cards cards(*this);
    QLayout& problems = Cards::addGrid(column, tr("Problems of shatranj"), 4, 30 * grid);
    for (const ExerciseSet& problem : builtInLessons(Course::Mansubat)) {
        PictureCard* card = cards.lesson(problem);
        card->setDetail(tr("Win in %1").arg((problem.tasks.front().script.mainLine().size() + 1) / 2));
        problems.addWidget(card);
    }

    QFrame* books = makeSection(tr("The article's reading list"));
    books->layout()->addWidget(makeParagraph(HistoryText::readingList().join('\n')));
    books->layout()->addWidget(
        makeParagraph(tr("Forbes is for the early history, and much of his account is no longer believed. "
                         "Murray's History of Chess (Oxford, 1913) corrects it."),
                      Look::Muted));
    column.addWidget(books);
}

void HistoryPage::arrange(const QRect& area) {
    // Longer lines would be hard to read.
    const int spare = std::max(0, area.width() - 124 * grid);
    PlacePage::arrange(area.adjusted(spare / 2, 0, -spare / 2, 0));
}

HistoryPage::Exhibit HistoryPage::lessonExhibit(std::string_view key, const QString& text) {
    const ExerciseSet lesson = *builtInLesson(key);
    const ExerciseTask& first = lesson.tasks.front();
    return {pictures().diagram(first.script, NodeId::Root, first.learner),
            {{text, [this, lesson] { emit exerciseChosen(lesson); }}}};
}

HistoryPage::Offer HistoryPage::gameOffer(const QString& text, const Game& start) {
    return {text, [this, start] { emit startChosen(start, services().settings.newGameChoice().level); }};
}

HistoryPage::Exhibit HistoryPage::exhibitAt(HistoryStop stop) {
    const auto commandOffer = [this](Command command) {
        QAction* action = services().actions[command];
        return Offer{action->iconText(), [action] { action->trigger(); }};
    };
    switch (stop) {
    case HistoryStop::India:
        return {pictures().diagram(chaturanga::Position()),
                {{tr("Learn chaturanga"), [this] { emit fourHandedLessonChosen(); }},
                 commandOffer(Command::PlayFourHanded)}};
    case HistoryStop::Persia: {
        Exhibit exhibit = lessonExhibit("shatranj", tr("Learn shatranj"));
        exhibit.offers.push_back(commandOffer(Command::PlayShatranj));
        return exhibit;
    }
    case HistoryStop::Arabia: {
        Exhibit exhibit = lessonExhibit("mansuba-dilaram", tr("Solve Dilaram's mate"));
        exhibit.offers.push_back(gameOffer(tr("Play from an opening array"),
                                           {startOf(ShatranjStart::DoubleMujannah), Variant::Shatranj}));
        return exhibit;
    }
    case HistoryStop::Spain: return lessonExhibit("new-queen", tr("Try the new queen"));
    case HistoryStop::Naples: return lessonExhibit("greco", tr("Play a game by Greco"));
    case HistoryStop::Philidor: return lessonExhibit("philidor", tr("Hold Philidor's draw"));
    case HistoryStop::Franklin: {
        Game game;
        setLaws(game, {.code = LawCode::Club});
        return {pictures().diagram(game, NodeId::Root), {gameOffer(tr("Play with touch-move"), game)}};
    }
    case HistoryStop::Staunton: {
        const Game game = gameAt(oddsOf(OddsKind::PawnAndTwo));
        return {pictures().diagram(game, NodeId::Root), {gameOffer(tr("Take pawn and two moves"), game)}};
    }
    case HistoryStop::Morphy: break;
    }
    const Game opera = classicGames().front();
    const ExerciseSet guessing = ExerciseNames::guessing(opera, NodeId::Root, Color::White);
    return {pictures().diagram(opera, opera.endOfLine()),
            {{tr("Replay the Opera Game"), [this] { emit gameOfFileChosen(classicsPath, 0); }},
             {QString::fromStdString(guessing.title), [this, guessing] { emit exerciseChosen(guessing); }}}};
}

QWidget* HistoryPage::makeStop(HistoryStop stop) {
    constexpr int pictureSize = 23 * grid;
    const HistoryText text = HistoryText::of(stop);
    const Exhibit exhibit = exhibitAt(stop);
    auto* picture = new QLabel;
    picture->setPixmap(roundedPixmap(exhibit.picture, {pictureSize, pictureSize}, devicePixelRatioF()));

    auto* buttons = new QWidget;
    auto* flow = new FlowLayout(grid, buttons);
    for (const Offer& offer : exhibit.offers) {
        QPushButton* button = makeButton(offer.text);
        button->setAccessibleDescription(text.title + ". " + text.story + ' ' + text.words);
        connect(button, &QPushButton::clicked, this, offer.take);
        flow->addWidget(button);
    }

    QHBoxLayout* heading = makeRow();
    QLabel* title = makeHeading(text.title);
    title->setWordWrap(false);
    heading->addWidget(title);
    heading->addWidget(makeLabel(text.when, Look::Muted), 1, Qt::AlignRight);
    QVBoxLayout* words = makeColumn(nullptr, 0);
    words->addLayout(heading);
    words->addWidget(makeParagraph(text.story));
    if (!text.words.isEmpty())
        words->addWidget(makeParagraph(text.words, Look::Accent));
    words->addStretch();
    words->addWidget(buttons);

    auto* card = new QFrame;
    setLook(card, Look::Card);
    QHBoxLayout* row = makeRow(card, 2 * grid);
    row->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);
    row->addWidget(picture, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    return card;
}

} // namespace adoube
