#include "commands/learn_commands.h"

#include "panels/analysis/review_panel.h"
#include "panels/analysis/review_walk.h"
#include "panels/analysis/terms_panel.h"
#include "panels/learn/exercise_card.h"
#include "places/glossary_page.h"
#include "scenes/chess_pieces.h"
#include "text/built_in_games.h"
#include "text/exercise_names.h"

namespace adoube {

LearnCommands::LearnCommands(const CommandContext& context) : Commands(context) {
    bindToWindow(Command::Glossary, [this] { lookUp(std::nullopt); });
    bind(
        Command::GuessMoves,
        [this] {
            const Game& game = document().game();
            const bool isMidGame = document().nextMove() && !game.variationStart(document().cursor());
            start(ExerciseNames::guessing(
                game, isMidGame ? document().cursor() : NodeId::Root,
                morphysSide(game).value_or(chessColorOf(page().board().orientation()))));
        },
        [this] { return isStudying() && document().game().next(NodeId::Root); });
    connect(&context.tabs, &Tabs::gamePageAdded, this, &LearnCommands::watch);
}

void LearnCommands::start(const ExerciseSet& exercises) {
    begin(exercises, context().tabs.freeGamePage());
}

void LearnCommands::watch(GamePage* added) {
    connect(&added->side().study().terms(), &TermsPanel::glossaryRequested, this, &LearnCommands::lookUp);
    const auto retry = [this](ExerciseSet exercises) {
        exercises.title = tr("Retry the mistakes").toStdString();
        begin(std::move(exercises), context().tabs.addGamePage());
    };
    connect(&added->side().study().review(), &ReviewPanel::retryWanted, this, retry);
    connect(&added->side().walk(), &ReviewWalk::retryWanted, this, retry);
    connect(&added->side().exercise(), &ExerciseCard::moreWanted, this,
            [this, added] { continueAfter(*added); });
}

void LearnCommands::begin(ExerciseSet exercises, GamePage& target) {
    // Few outside engines play shatranj.
    const bool isShatranj = exercises.tasks.front().script.start().isShatranj();
    target.workspace().startExercise(std::move(exercises),
                                     isShatranj ? EngineSpec() : context().engines.analysisEngine());
}

void LearnCommands::lookUp(std::optional<TermKind> kind) {
    context().tabs.openPage(new GlossaryPage(placeServices(), kind));
}

void LearnCommands::continueAfter(GamePage& finished) {
    if (const ExerciseSet& done = finished.workspace().exerciseActivity()->exerciseSet();
        done.kind == ExerciseSet::Kind::Lesson) {
        const std::vector<ExerciseSet> lessons = builtInLessons(done.course);
        if (const auto next = std::ranges::find(lessons, done.key, &ExerciseSet::key) + 1;
            next < lessons.end() && done.course != Course::History) {
            begin(*next, finished);
            return;
        }
        context().actions[done.course == Course::Chess ? Command::Learn : Command::ShowHistory]->trigger();
    }
    context().tabs.removePage(finished);
}

} // namespace adoube
