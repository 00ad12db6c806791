#include "text/exercise_names.h"
#include "notation/fen.h"
#include "text/teaching.h"

namespace adoube {

QString ExerciseNames::titleOf(Drill drill) {
    switch (drill) {
    case Drill::Queen: return tr("Mate with the queen");
    case Drill::Rook: return tr("Mate with the rook");
    case Drill::TwoBishops: return tr("Two bishops");
    case Drill::BishopAndKnight: break;
    }
    return tr("Bishop and knight");
}

Game ExerciseNames::endingGame(const MatingTableRow& row) {
    Game game(*parseFen(row.example));
    game.tags().set("Event", Teaching::ending(row).toStdString());
    const QString task =
        row.modern == EndingVerdict::Win ? tr("Try to win it within fifty moves.") : tr("Hold the draw.");
    game.notes(NodeId::Root).after =
        QString("%1: %2. %3").arg(Teaching::ending(row), Teaching::verdict(row), task).toStdString();
    return game;
}

ExerciseSet ExerciseNames::guessing(const Game& game, NodeId from, Color side) {
    ExerciseSet set = guessExercises(game, from, side);
    set.title = (morphysSide(game) == side ? tr("Guess Morphy's move") : tr("Guess the move")).toStdString();
    return set;
}

std::optional<Color> morphysSide(const Game& game) {
    for (const Color color : allColors) {
        if (game.tags().value(color == Color::White ? "White" : "Black").find("Morphy") !=
            std::string_view::npos)
            return color;
    }
    return std::nullopt;
}

} // namespace adoube
