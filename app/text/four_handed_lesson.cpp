#include "text/four_handed_lesson.h"

#include "chaturanga/notation.h"

namespace adoube {

std::vector<FourHandedStep> FourHandedStep::all() {
    std::vector<FourHandedStep> steps;
    const auto add = [&steps](const QString& title, std::string_view written, std::string_view move,
                              const QString& prompt, const QString& closing) {
        const chaturanga::Position position =
            written.empty() ? chaturanga::Position() : *chaturanga::parsePosition(written);
        steps.push_back({title, position, *parseMove(position, move), prompt, closing});
    };
    add(tr("Four armies"), "", "g4-f4",
        tr("You are Red, and your partner Yellow sits opposite. Each army's pawns go one square at a time, "
           "away from its own edge. Move the pawn from g4 to f4."),
        tr("Green moves next, then Yellow, then Black."));
    add(tr("The boat"), "", "Bh1-f3",
        tr("A boat leaps exactly two squares diagonally, over anything. Leap from h1 to f3."),
        tr("From there it attacks Green's king. Every boat can do this on its first move, so look to your "
           "own king too."));
    add(tr("The elephant and the horse"), "4bK3/8/8/yK7/7rK/2gH4rE/8/3gK4", "Eh3xc3",
        tr("The elephant moves as a rook does, and the horse as a knight. Take Green's horse."),
        tr("You may take any enemy piece, but never your partner's."));
    add(tr("Taking a king"), "4bK3/5bP2/8/yK7/7rK/5rB2/2gP5/1gH1gK4", "Bf3xd1",
        tr("Nobody calls check, and a king is taken like any other piece. Take Green's king."),
        tr("Green is frozen now. Its pieces stay on the board, but cannot move."));
    add(tr("The throne"), "4bK3/1yP3bP2/yE7/8/1rK6/8/2gP5/3gK4", "Kb4-a5",
        tr("Your partner has lost its king. A king's first square is his throne. Step onto Yellow's, on a5."),
        tr("Yellow's pieces wake, and you move them in Yellow's turn."));
    add(tr("The exchange of kings"), "4bK3/1yP4bP1/yE2rH4/8/7rK/8/2gP5/3gK4", "Hd6xe8&",
        tr("There is another way to help your partner. Take Black's king."),
        tr("You may then free both captive kings, as here, or keep yours. The exchange can be made once in a "
           "game."));
    add(tr("The boat's triumph"), "4bK3/1yP4bP1/8/yK6rK/6rP1/6gBrE/gP2gK1bByB1/1gH1rB4", "Bd1-f3",
        tr("Three boats lie side by side. Complete the square with yours."),
        tr("The boat that completes the square wins both enemy boats."));
    add(tr("Promotion"), "4bK3/8/1rP6/yK7/6rPrK/8/8/3gK4", "b6-a6",
        tr("Once an army has lost a pawn, its others may reach the far edge. Move your pawn to a6."),
        tr("It becomes an elephant where an elephant began, and a horse where a horse began, counting from "
           "either corner."));
    add(tr("Winning, and the die"), "4bK3/8/3rH4/yK7/7rK/8/2gP5/8", "Hd6xe8",
        tr("Green's king is gone already. Take the other one, and your side has won."),
        tr("You can also play with a die, which says what must move: 5 the king or a pawn, 4 the elephant, 3 "
           "the horse, 2 the boat."));
    return steps;
}

} // namespace adoube
