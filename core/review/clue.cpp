#include "review/clue.h"

#include "motifs/captures.h"

namespace adoube {

Clue clueTo(const Position& position, const PositionEval& eval) {
    const Move move = eval.line.front();
    const Color mover = position.turn();
    const Board& board = position.board();
    Clue clue{.piece = {board.roleAt(move.from()), move.from()}, .ruleset = position.ruleset()};
    const Bitboard saved = piecesEnPrise(position, mover) & ~piecesEnPrise(position.after(move), mover);
    if (const auto gain = explainGain(position, eval)) {
        clue.kind = Clue::Kind::Gain;
        clue.cause = gain->kind.cause;
    } else if (saved.any()) {
        clue.kind = Clue::Kind::Danger;
        clue.piece = piecesOn(board, saved).front();
    } else if (move.isCastling()) {
        clue.kind = Clue::Kind::Castle;
    } else if (principleOf(position, move)) {
        clue.kind = Clue::Kind::Develop;
    }
    return clue;
}

} // namespace adoube
