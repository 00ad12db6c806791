#pragma once

#include "commands/commands.h"
#include "learning/drills.h"
#include "motifs/terms.h"

namespace adoube {

class OpenCommands;

/// The commands that start lessons, checkmate drills and the other exercises, and open the glossary.
class LearnCommands : public Commands {
    Q_OBJECT

public:
    LearnCommands(const CommandContext& context, OpenCommands& openCommands);

private:
    /// Connects to the requests that a new page's panels make.
    void watch(GamePage* added);
    void showLearnDialog();
    void begin(ExerciseSet exerciseSet, GamePage& target);
    void beginDrill(Drill drill);
    /// Starts an exercise in which the user guesses the moves of `side`, beginning at node `from`.
    void guess(const Game& game, NodeId from, Color side);
    /// Starts guessing Morphy's moves in the classic game where the user's best score is lowest.
    void guessAClassic();
    /// Opens the glossary at this term.
    void lookUp(TermKind kind);
    /// After a lesson, starts the next one, or shows the Learn dialog if that was the last. After any other
    /// exercise, closes the page.
    void continueAfter(GamePage& finished);
    /// Returns the built-in lessons, which are read on first use.
    const std::vector<ExerciseSet>& lessons();

    OpenCommands& openCommands_;
    std::vector<ExerciseSet> lessons_;
};

} // namespace adoube
