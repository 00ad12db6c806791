#pragma once

#include "notation/local_moves.h"
#include "pgn/lexer.h"
#include "pgn/problem.h"

#include <span>
#include <vector>

namespace adoube {

/// A problem before its place is counted.
struct Flaw {
    PgnFault fault = PgnFault::MalformedMove;
    std::string_view text; ///< within the game's text
    NodeId node = NodeId::Root;
};

/// What a letter that suits both is taken for.
enum class Mover : std::uint8_t { Pawn, Piece };

struct Doubt {
    Flaw flaw;
    Mover choice = Mover::Pawn;
};

/// The moves of a game, as read in one spelling.
struct Movetext {
    Game game;
    std::vector<Flaw> flaws;
    std::vector<Doubt> doubts; ///< those before the first bad move
    std::optional<Result> result;
    std::size_t movesRead = 0;
    bool hasBadMove = false;
    bool hasForeignLetter = false;
    bool isPastLimit = false;
};

/// Adds the tokens to the end of `game`'s main line. `choices` settles the first doubts; a pawn takes the
/// rest.
Movetext buildMovetext(const Game& game, std::span<const Token> tokens, Spelling spelling,
                       std::span<const Mover> choices);

} // namespace adoube
