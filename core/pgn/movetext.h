#pragma once

#include "notation/local_moves.h"
#include "pgn/lexer.h"
#include "pgn/problem.h"

#include <span>
#include <vector>

namespace adoube {

/// A problem whose line and column have not been worked out yet. The reader turns it into a PgnProblem.
struct RawProblem {
    PgnFault fault = PgnFault::MalformedMove;
    std::string_view text;      ///< The faulty text, as a view into the game's text.
    NodeId node = NodeId::Root; ///< The last move read before the problem.
};

/// Which way to read a move such as "bxc3", whose first letter may be a pawn's file or a piece.
enum class MoverKind : std::uint8_t { Pawn, Piece };

/// A move that is legal both as a pawn's move and as a piece's, and the reading that was chosen.
struct PawnOrPieceChoice {
    RawProblem problem; ///< The problem to report if the whole game is legal both ways.
    MoverKind choice = MoverKind::Pawn;
};

/// The result of reading a game's moves in one Spelling.
struct Movetext {
    Game game;
    std::vector<RawProblem> problems;
    std::vector<PawnOrPieceChoice> choicesMade; ///< Only those before the first bad move are listed.
    std::optional<Result> result;               ///< The result marker after the moves, if there is one.
    std::size_t movesRead = 0;                  ///< The count includes variations.
    bool hasBadMove = false;                    ///< Whether a move was malformed, illegal or ambiguous.
    bool hasForeignLetter = false; ///< Whether a piece was named by a letter that English does not use.
    bool isPastLimit = false;      ///< Whether reading stopped at one of the limits in limits.h.
};

/// Reads the tokens into a copy of `game`, continuing its main line. `choices` decides the first moves that
/// could be a pawn's or a piece's, in order; any further ones are read as a pawn's.
Movetext buildMovetext(const Game& game, std::span<const Token> tokens, Spelling spelling,
                       std::span<const MoverKind> choices);

} // namespace adoube
