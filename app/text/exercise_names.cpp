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

QString ExerciseNames::methodOf(Drill drill) {
    return QStringList{
        tr("Keep your queen a knight's move from the black king, and follow it until it is on the edge. "
           "Leave it two squares there, to avoid stalemate. Then bring up your king, and mate."),
        tr("Cut the black king off with your rook, and bring up your king. When the kings face each other, "
           "check to drive it back a line. If they do not, make a waiting move with the rook."),
        tr("Put your bishops side by side, where they bar the black king's way. Bring up your king, and take "
           "one diagonal after another until the black king is in a corner. Beware of stalemate."),
        tr("You can force mate only in a corner of your bishop's colour. Drive the king to the edge with all "
           "three pieces. Then move it along the edge: your knight takes the squares that the bishop "
           "cannot.")}[indexOf(drill)];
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
    // The names in the classics are translated, which in Russian changes their letters.
    const std::string translated = QCoreApplication::translate("classics.pgn", "Paul Morphy").toStdString();
    for (const Color color : allColors) {
        const std::string_view name = game.tags().value(color == Color::White ? "White" : "Black");
        if (name.find("Morphy") != std::string_view::npos || name == translated)
            return color;
    }
    return std::nullopt;
}

} // namespace adoube
