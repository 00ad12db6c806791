#include "commands/learn_commands.h"

#include "panels/analysis/review_panel.h"
#include "panels/analysis/terms_panel.h"
#include "panels/learn/exercise_card.h"
#include "panels/learn/learn_dialog.h"
#include "commands/open_commands.h"
#include "text/built_in_games.h"

namespace adoube {
namespace {

std::vector<Game> gamesOfResource(const QString& path) {
    const GameFile file = builtInGames(path);
    std::vector<Game> games;
    for (const GameRecord& record : file.games)
        games.push_back(record.game());
    return games;
}

std::optional<Color> morphysSide(const Game& game) {
    for (const Color color : allColors) {
        if (game.tags().value(color == Color::White ? "White" : "Black").find("Morphy") !=
            std::string_view::npos)
            return color;
    }
    return std::nullopt;
}

} // namespace

LearnCommands::LearnCommands(const Shell& shell, OpenCommands& opening) : Commands(shell), opening_(opening) {
    bind(Command::Learn, [this] { offerEverything(); });
    bind(Command::Glossary, [this] { lookUp(allTermKinds.front()); });
    bind(
        Command::GuessMoves,
        [this] {
            const Game& game = document().game();
            const bool isMidGame = document().nextMove() && !game.variationStart(document().cursor());
            guess(game, isMidGame ? document().cursor() : NodeId::Root,
                  morphysSide(game).value_or(page().board().orientation()));
        },
        [this] { return isStudying() && document().game().next(NodeId::Root); });
    connect(&shell.tabs, &Tabs::pageAdded, this, &LearnCommands::watch);
}

void LearnCommands::watch(GamePage* added) {
    Workspace* watched = &added->workspace();
    connect(&added->side().study().terms(), &TermsPanel::lookedUp, this, &LearnCommands::lookUp);
    connect(&added->side().study().review(), &ReviewPanel::retryWanted, this, [this](ExerciseSet exerciseSet) {
        exerciseSet.title = tr("Retry the mistakes");
        begin(std::move(exerciseSet), shell().tabs.addPage());
    });
    connect(&added->side().exercise(), &ExerciseCard::moreWanted, this, [this, added] { goOnFrom(*added); });
    connect(watched, &Workspace::exerciseStarted, this, [this, watched] {
        connect(watched->exercise(), &Exercise::finished, this,
                [this, watched] { noteExercise(*watched->exercise()); });
    });
    connect(watched, &Workspace::playStarted, this, [this, watched] {
        connect(watched->play(), &LiveGame::finished, this,
                [this, watched] { noteGame(watched->document().game()); });
    });
}

void LearnCommands::offerEverything() {
    auto* dialog = showDialog(new LearnDialog(lessons(), shell().settings, &shell().window));
    connect(dialog, &LearnDialog::lessonChosen, this, [this](std::size_t index) {
        const Exercise* present = workspace().exercise();
        const bool isInLesson = present != nullptr && present->exerciseSet().kind == ExerciseSet::Kind::Lesson;
        begin(lessons()[index], isInLesson ? page() : shell().tabs.freePage());
    });
    connect(dialog, &LearnDialog::drillChosen, this, &LearnCommands::beginDrill);
    connect(dialog, &LearnDialog::guessingChosen, this, &LearnCommands::guessAClassic);
    connect(dialog, &LearnDialog::glossaryChosen, shell().actions[Command::Glossary], &QAction::trigger);
}

void LearnCommands::begin(ExerciseSet exerciseSet, GamePage& target) {
    target.workspace().startExercise(std::move(exerciseSet), shell().engines.analyst());
}

void LearnCommands::beginDrill(Drill drill) {
    Game game = drillGame(drill, shell().random);
    game.tags().set("Event", LearnDialog::titleOf(drill).toStdString());
    const Pairing pairing = NewGameChoice{.level = Level::Full}.makePairing(
        Color::White, shell().settings.preferences().playerName, shell().engines.named({}));
    GamePage& target = shell().tabs.freePage();
    target.workspace().startGame(std::move(game), pairing);
    target.setFocus();
}

void LearnCommands::guess(const Game& game, NodeId from, Color side) {
    ExerciseSet exerciseSet = guessExercises(game, from, side);
    exerciseSet.title = morphysSide(game) == side ? tr("Guess Morphy's move") : tr("Guess the move");
    begin(std::move(exerciseSet), shell().tabs.freePage());
}

/// The first that has not been tried, or else the one with the worst score.
void LearnCommands::guessAClassic() {
    std::vector<Game> games = gamesOfResource(":/classics.pgn");
    std::erase_if(games, [](const Game& game) { return !morphysSide(game); });
    const auto next = std::ranges::min_element(games, {}, [this](const Game& game) {
        return shell().settings.progress(Achievement::Guess,
                                         guessExercises(game, NodeId::Root, *morphysSide(game)).key);
    });
    guess(*next, NodeId::Root, *morphysSide(*next));
}

/// The glossary begins with the terms, in the order of their kinds.
void LearnCommands::lookUp(TermKind kind) {
    const auto index = static_cast<std::size_t>(kind);
    opening_.open(":/glossary.pgn", index);
    if (isStudying() && index < document().file().games.size())
        document().selectGame(index);
}

void LearnCommands::goOnFrom(GamePage& finished) {
    const ExerciseSet& done = finished.workspace().exercise()->exerciseSet();
    if (done.kind != ExerciseSet::Kind::Lesson) {
        shell().tabs.removePage(finished);
        return;
    }
    const auto next = std::ranges::find(lessons(), done.key, &ExerciseSet::key) + 1;
    if (next < lessons().end())
        begin(*next, finished);
    else
        offerEverything();
}

void LearnCommands::noteExercise(const Exercise& exercise) {
    const ExerciseSet& exerciseSet = exercise.exerciseSet();
    if (exerciseSet.kind == ExerciseSet::Kind::Lesson)
        shell().settings.noteProgress(Achievement::Lesson, exerciseSet.key, 1);
    else if (exerciseSet.kind == ExerciseSet::Kind::Guess && exercise.asked() > 0)
        shell().settings.noteProgress(Achievement::Guess, exerciseSet.key,
                                      100 * exercise.found() / exercise.asked());
}

void LearnCommands::noteGame(const Game& game) {
    if (const auto drill = drillOf(game); drill && isCheckmate(game.position(game.endOfLine())))
        shell().settings.noteProgress(Achievement::Drill, QString::fromUtf8(drillName(*drill)),
                                      drillMovesLeft(game));
}

const std::vector<ExerciseSet>& LearnCommands::lessons() {
    if (lessons_.empty())
        lessons_ = lessonsIn(gamesOfResource(":/lessons.pgn"));
    return lessons_;
}

} // namespace adoube
