#include "places/repertoire_page.h"

#include "look/parts.h"
#include "places/training_cards.h"
#include "settings/users_side.h"
#include "text/game_labels.h"
#include "text/move_formatter.h"
#include "text/problems.h"
#include "text/training_words.h"

#include <QComboBox>
#include <QFileInfo>
#include <ranges>

namespace adoube {
namespace {

constexpr std::size_t mostRepertoireCards = 6;
constexpr int narrowestRepertoireCard = 40 * grid;

/// The line to a node as a game, so that its moves can be written in any notation.
Game lineTo(const Repertoire& repertoire, Repertoire::Index index) {
    const std::vector<Repertoire::Index> path = repertoire.pathTo(index);
    Game game(repertoire.nodes()[path.front()].position);
    NodeId last = NodeId::Root;
    for (const Repertoire::Index each : std::span(path).subspan(1))
        last = game.add(last, repertoire.nodes()[each].move);
    return game;
}

} // namespace

RepertoirePage::RepertoirePage(const PlaceServices& services, QString path, QThreadPool& pool,
                               IndexCache cache)
    : PlacePage(Place::Train, services, TrainingCards::nameOf({path}), tr("Your repertoire")),
      path_(std::move(path)),
      job_(pool) {
    const InsightsChoice insights = services.settings.insightsChoice();
    sources_ = {.referencePath = services.settings.referenceFile(),
                .rating = estimatedRating(services.progress.career()).value_or(Elo{1500}),
                .gamePaths = {services.myGames.path()},
                .cache = std::move(cache)};
    if (!insights.file.isEmpty())
        sources_.gamePaths << insights.file;
    for (const QString& name : usersNames(services.settings) + QStringList{insights.player}) {
        if (!name.isEmpty())
            sources_.names.insert(name.toStdString());
    }
    connect(&services.repertoires, &Repertoires::changed, this, &RepertoirePage::startReport);
    startReport();
}

void RepertoirePage::showEvent(QShowEvent* event) {
    services().repertoires.refresh();
    PlacePage::showEvent(event);
}

void RepertoirePage::startReport() {
    markStale();
    const TrainedRepertoire* trained = services().repertoires.find(path_);
    if (trained == nullptr || !trained->file.repertoire || trained->file.repertoire == reported_)
        return;
    reported_ = trained->file.repertoire;
    report_.reset();
    job_.start(
        this,
        [repertoire = reported_, sources = sources_](const std::stop_token& stop) {
            return reportOn(repertoire, sources, stop);
        },
        [this](RepertoireReport report) {
            report_ = std::move(report);
            markStale();
        });
}

void RepertoirePage::fill(QVBoxLayout& column) {
    const TrainedRepertoire* trained = services().repertoires.find(path_);
    if (trained == nullptr) {
        column.addWidget(makeParagraph(tr("Reading the file…"), Look::Muted));
        return;
    }
    addSummary(column, *trained);
    if (trained->error)
        return;
    if (!report_) {
        column.addWidget(makeParagraph(tr("Looking for gaps…"), Look::Muted));
        return;
    }
    addGaps(column);
    addDeviations(column);
    addConflicts(column);
}

void RepertoirePage::addSummary(QVBoxLayout& column, const TrainedRepertoire& trained) {
    using enum RepertoireDrill::Scope;
    QFrame* section = makeSection();
    column.addWidget(section);
    auto* rows = qobject_cast<QVBoxLayout*>(section->layout());
    const auto due = static_cast<int>(trained.dueBy(services().progress.today()).size());
    const auto fresh = static_cast<int>(trained.unlearned().size());
    const auto total = trained.error ? 0 : static_cast<int>(trained.file.repertoire->cardCount());
    QLabel* summary = trained.error
                          ? makeParagraph(describe(*trained.error), Look::Problem)
                          : makeHeading(tr("%L1 of %L2 moves learned").arg(total - fresh).arg(total), 1.2);
    summary->setObjectName("repertoireSummary");
    rows->addWidget(summary);
    if (const auto& problem = trained.file.problem)
        rows->addWidget(makeParagraph(tr("Part of the file cannot be read. Line %1: %2")
                                          .arg(problem->place.line)
                                          .arg(describe(*problem)),
                                      Look::Problem));
    QLayout& buttons = Cards::addButtonRow(*rows);
    const auto addDrill = [&](int count, const QString& text, RepertoireDrill::Scope scope) {
        if (count == 0)
            return;
        QPushButton* button = makeButton(text, buttons.count() == 0 ? Look::Primary : Look::Normal);
        connect(button, &QPushButton::clicked, this,
                [this, scope] { TrainingCards::drill(*this, path_, scope); });
        buttons.addWidget(button);
    };
    addDrill(due, tr("Review the %Ln due move(s)", nullptr, due), Due);
    addDrill(fresh, tr("Learn new moves"), New);
    addDrill(total, tr("Practise every line"), All);
    addFileButtons(buttons, trained);
}

void RepertoirePage::addFileButtons(QLayout& buttons, const TrainedRepertoire& trained) {
    QPushButton* edit = makeButton(tr("Edit the file"));
    connect(edit, &QPushButton::clicked, this, [this] { emit editWanted({}, std::nullopt); });
    QComboBox* color = makeComboBox({tr("You play White"), tr("You play Black")});
    color->setAccessibleName(tr("Colour"));
    color->setCurrentIndex(indexOf(trained.choice.color));
    connect(color, &QComboBox::activated, this, [this](int index) {
        services().progress.setRepertoire({path_, static_cast<Color>(index)});
        services().repertoires.refresh();
    });
    QPushButton* remove = makeButton(tr("Stop training it"));
    remove->setToolTip(tr("The file and what you have learned are both kept."));
    connect(remove, &QPushButton::clicked, this, [this] {
        services().progress.removeRepertoire(path_);
        services().actions[Command::Train]->trigger();
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{edit, color, remove})
        buttons.addWidget(widget);
}

void RepertoirePage::addGaps(QVBoxLayout& column) {
    const Coverage& coverage = report_->coverage;
    const bool usesReference = !sources_.referencePath.isEmpty() && !report_->referenceError;
    const QString opponents =
        usesReference
            ? tr("The opponents' moves are those of %1.").arg(QFileInfo(sources_.referencePath).fileName())
            : tr("The opponents' moves are those that Adoube expects of players rated about %1.")
                  .arg(indexOf(sources_.rating) / 100 * 100);
    QLabel* words = makeParagraph(
        tr("Coverage: %1. In that share of games, you have an answer to every common move.")
            .arg(TrainingWords::percent(coverage.share)) +
        ' ' + opponents + (report_->referenceError ? ' ' + describe(*report_->referenceError) : QString()));
    words->setObjectName("coverage");
    column.addWidget(words);
    if (coverage.gaps.empty())
        return;
    QLayout& cards = Cards::addGrid(column, tr("The biggest gaps"), 6, narrowestRepertoireCard);
    for (const RepertoireGap& gap : coverage.gaps | std::views::take(mostRepertoireCards)) {
        PictureCard* card =
            makeCard(gap.from, gap.move, tr("In %1 of games").arg(TrainingWords::percent(gap.share)));
        card->setObjectName("gap");
        card->setRemark(tr("Add an answer"));
        connect(card, &PictureCard::clicked, this, [this, gap, repertoire = reported_] {
            Game line = lineTo(*repertoire, gap.from);
            line.add(line.endOfLine(), gap.move);
            emit editWanted(repertoire->nodes()[gap.from], line);
        });
        cards.addWidget(card);
    }
}

void RepertoirePage::addConflicts(QVBoxLayout& column) {
    const std::vector<Repertoire::Index> conflicts = reported_->conflicts();
    if (conflicts.empty())
        return;
    QLayout& cards =
        Cards::addGrid(column, tr("Positions with more than one answer: %L1").arg(conflicts.size()), 3,
                       narrowestRepertoireCard);
    for (const Repertoire::Index index : conflicts | std::views::take(mostRepertoireCards)) {
        PictureCard* card = makeCard(index, std::nullopt, answersAt(index));
        card->setObjectName("conflict");
        connect(card, &PictureCard::clicked, this,
                [this, node = reported_->nodes()[index]] { emit editWanted(node, std::nullopt); });
        cards.addWidget(card);
    }
}

void RepertoirePage::addDeviations(QVBoxLayout& column) {
    const bool isEmpty = report_->deviations.empty();
    QLayout& cards =
        Cards::addGrid(column, tr("Where your games left it"), isEmpty ? 1 : 6, narrowestRepertoireCard);
    if (isEmpty)
        cards.addWidget(makeParagraph(report_->gameCount > 0
                                          ? tr("None of your games with this colour has left it.")
                                          : tr("You have no games with this colour yet. Adoube looks in My "
                                               "games, and in the file that you last chose under Insights."),
                                      Look::Muted));
    // The user's own slips matter more than the opponents' choices.
    std::vector<GameDeviation> deviations = report_->deviations;
    const auto isOwn = [this](const GameDeviation& each) { return reported_->isCard(each.deviation.from); };
    std::ranges::stable_partition(deviations, isOwn);
    for (const GameDeviation& each : deviations | std::views::take(mostRepertoireCards)) {
        PictureCard* card =
            makeCard(each.deviation.from, each.deviation.move, GameLabels::titleInList(each.tags));
        card->setObjectName("deviation");
        card->setRemark(isOwn(each) ? tr("You had prepared %1").arg(answersAt(each.deviation.from))
                                    : tr("Your opponent left it"));
        connect(card, &PictureCard::clicked, this,
                [this, each] { emit gameChosen(each, reported_->owner()); });
        cards.addWidget(card);
    }
}

PictureCard* RepertoirePage::makeCard(Repertoire::Index index, std::optional<Move> move,
                                      const QString& detail) const {
    constexpr std::size_t pliesShown = 5;
    Game game = lineTo(*reported_, index);
    if (move)
        game.add(game.endOfLine(), *move);
    const std::vector<NodeId> line = game.mainLine();
    const std::size_t first = line.size() - std::min(line.size(), pliesShown);
    const History history = game.history(game.endOfLine());
    const QString moves =
        MoveFormatter(game, services().settings.notation())
            .line(first == 0 ? NodeId::Root : line[first - 1], history.moves().subspan(first))
            .join(' ');
    return new PictureCard(PictureCard::Shape::Row,
                           pictures().diagram(game, game.endOfLine(), reported_->owner()),
                           moves.isEmpty() ? tr("The start") : moves, detail);
}

QString RepertoirePage::answersAt(Repertoire::Index index) const {
    const Game game = lineTo(*reported_, index);
    const MoveFormatter formatter(game, services().settings.notation());
    QStringList answers;
    for (const Repertoire::Edge& edge : reported_->nodes()[index].edges)
        answers << formatter.move(game.endOfLine(), edge.move);
    return answers.join(", ");
}

} // namespace adoube
