#include "storage/game_source.h"

#include "oldbooks/book.h"
#include "pgn/limits.h"
#include "storage/transcoding.h"

namespace adoube {

ScoreReading readSource(const GameSource& source, const Game& blank) {
    return readScore(source.section.text, source.section.place,
                     source.opening.empty() ? blank : gameFromOpening(source.opening), source.decisions);
}

ParsedGame parseSource(const GameSource& source, const Game& blank) {
    if (source.notation == SourceNotation::Algebraic)
        return parseGame(decode(source.section.text, source.encoding), source.section.place, blank);
    ScoreReading reading = readSource(source, blank);
    std::vector<PgnProblem> problems;
    for (const Doubt& doubt : reading.doubts) {
        if (!doubt.isSettled && problems.size() < limits::problems)
            problems.push_back(problemOf(doubt, reading.game));
    }
    return {std::move(reading.game), std::move(problems), GameForm::Descriptive};
}

} // namespace adoube
