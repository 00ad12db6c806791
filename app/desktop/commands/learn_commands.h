#pragma once

#include "commands/commands.h"
#include "learning/drills.h"
#include "motifs/terms.h"

namespace adoube {

class OpenCommands;

/// Starts lessons, drills and the other exercises, and remembers how they went.
class LearnCommands : public Commands {
    Q_OBJECT

public:
    LearnCommands(const Shell& shell, OpenCommands& opening);

private:
    void watch(GamePage* added);
    void offerEverything();
    void begin(ExerciseSet exerciseSet, GamePage& target);
    void beginDrill(Drill drill);
    void guess(const Game& game, NodeId from, Color side);
    void guessAClassic();
    void lookUp(TermKind kind);
    void goOnFrom(GamePage& finished);
    const std::vector<ExerciseSet>& lessons();

    OpenCommands& opening_;
    std::vector<ExerciseSet> lessons_;
};

} // namespace adoube
