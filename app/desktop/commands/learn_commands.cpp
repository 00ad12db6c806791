#include "commands/learn_commands.h"

#include "commands/open_commands.h"
#include "panels/analysis/review_panel.h"
#include "panels/analysis/terms_panel.h"
#include "panels/learn/exercise_card.h"
#include "panels/learn/learn_dialog.h"
#include "scenes/chess_pieces.h"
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

LearnCommands::LearnCommands(const CommandContext& context, OpenCommands& openCommands)
    : Commands(context), openCommands_(openCommands) {
    bindToWindow(Command::Learn, [this] { showLearnDialog(); });
    bindToWindow(Command::Glossary, [this] { lookUp(allTermKinds.front()); });
    bind(
        Command::GuessMoves,
        [this] {
            const Game& game = document().game();
            const bool isMidGame = document().nextMove() && !game.variationStart(document().cursor());
            guess(game, isMidGame ? document().cursor() : NodeId::Root,
                  morphysSide(game).value_or(chessColorOf(page().board().orientation())));
        },
        [this] { return isStudying() && document().game().next(NodeId::Root); });
    connect(&context.tabs, &Tabs::gamePageAdded, this, &LearnCommands::watch);
}

void LearnCommands::watch(GamePage* added) {
    connect(&added->side().study().terms(), &TermsPanel::glossaryRequested, this, &LearnCommands::lookUp);
    connect(&added->side().study().review(), &ReviewPanel::retryWanted, this,
            [this](ExerciseSet exerciseSet) {
                exerciseSet.title = tr("Retry the mistakes").toStdString();
                begin(std::move(exerciseSet), context().tabs.addGamePage());
            });
    connect(&added->side().exercise(), &ExerciseCard::moreWanted, this,
            [this, added] { continueAfter(*added); });
}

void LearnCommands::showLearnDialog() {
    auto* dialog = showDialog(new LearnDialog(lessons(), context().progress, &context().window));
    connect(dialog, &LearnDialog::lessonChosen, this, [this](std::size_t index) {
        const ExerciseActivity* present = hasGamePage() ? workspace().exerciseActivity() : nullptr;
        const bool isInLesson =
            present != nullptr && present->exerciseSet().kind == ExerciseSet::Kind::Lesson;
        begin(lessons()[index], isInLesson ? page() : context().tabs.freeGamePage());
    });
    connect(dialog, &LearnDialog::drillChosen, this, &LearnCommands::beginDrill);
    connect(dialog, &LearnDialog::guessingChosen, this, &LearnCommands::guessAClassic);
    connect(dialog, &LearnDialog::glossaryChosen, context().actions[Command::Glossary], &QAction::trigger);
}

void LearnCommands::begin(ExerciseSet exerciseSet, GamePage& target) {
    target.workspace().startExercise(std::move(exerciseSet), context().engines.analysisEngine());
}

void LearnCommands::beginDrill(Drill drill) {
    Game game = drillGame(drill, context().random);
    game.tags().set("Event", LearnDialog::titleOf(drill).toStdString());
    const Pairing pairing = NewGameChoice{.level = Level::Full}.makePairing(
        Color::White, context().settings.preferences().playerName, context().engines.named({}));
    GamePage& target = context().tabs.freeGamePage();
    target.workspace().startGame(std::move(game), pairing);
    target.setFocus();
}

void LearnCommands::guess(const Game& game, NodeId from, Color side) {
    ExerciseSet exerciseSet = guessExercises(game, from, side);
    exerciseSet.title =
        (morphysSide(game) == side ? tr("Guess Morphy's move") : tr("Guess the move")).toStdString();
    begin(std::move(exerciseSet), context().tabs.freeGamePage());
}

/// Picks the first of Morphy's games that the user has not tried, or else the one with the user's worst
/// score.
void LearnCommands::guessAClassic() {
    std::vector<Game> games = gamesOfResource(":/classics.pgn");
    std::erase_if(games, [](const Game& game) { return !morphysSide(game); });
    const auto next = std::ranges::min_element(games, {}, [this](const Game& game) {
        return context().progress.bestScore(AttemptKind::Guess,
                                            guessExercises(game, NodeId::Root, *morphysSide(game)).key);
    });
    guess(*next, NodeId::Root, *morphysSide(*next));
}

/// The glossary's first games illustrate the terms in the order of TermKind, so a kind is also a game index.
void LearnCommands::lookUp(TermKind kind) {
    const auto index = static_cast<std::size_t>(kind);
    openCommands_.open(":/glossary.pgn", index);
    if (isStudying() && index < document().file().games.size())
        document().selectGame(index);
}

void LearnCommands::continueAfter(GamePage& finished) {
    const ExerciseSet& done = finished.workspace().exerciseActivity()->exerciseSet();
    if (done.kind != ExerciseSet::Kind::Lesson) {
        context().tabs.removePage(finished);
        return;
    }
    const auto next = std::ranges::find(lessons(), done.key, &ExerciseSet::key) + 1;
    if (next < lessons().end())
        begin(*next, finished);
    else
        showLearnDialog();
}

const std::vector<ExerciseSet>& LearnCommands::lessons() {
    if (lessons_.empty())
        lessons_ = lessonsIn(gamesOfResource(":/lessons.pgn"));
    return lessons_;
}

} // namespace adoube
