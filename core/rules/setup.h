#pragma once

#include "rules/board.h"

#include <optional>

namespace adoube {

/// The fields of a FEN, not yet checked against the rules. Position::from() checks them.
struct Setup {
    /// `turn` may use the board's padding, which keeps a position small to copy.
    [[no_unique_address]] Board board;
    Color turn = Color::White;
    /// The squares of the rooks that may still castle.
    Bitboard castlingRooks;
    /// The square that a pawn has just passed over with a double step.
    std::optional<Square> enPassant;
    int halfmoveClock = 0;
    int moveNumber = 1;

    /// The start of a game on `board`: White is to move, and every rook on a back rank may castle.
    static Setup opening(const Board& board) {
        return {.board = board, .castlingRooks = board.pieces(Role::Rook) & backRanks};
    }
    static Setup standard(Ruleset ruleset = Ruleset::Chess) { return opening(Board::standard(ruleset)); }

    bool operator==(const Setup&) const = default;
};

/// The reason why a Setup is not a legal position.
enum class SetupFault : std::uint8_t {
    NoKing,
    SeveralKings,
    TooManyPawns,
    TooManyPieces,
    PawnOnBackRank,
    WaitingSideInCheck, ///< The side that is not to move is in check.
    ImpossibleCheck,    ///< There are three checkers, or two of which neither is a slider.
    ImpossibleEnPassant,
};

/// A SetupFault together with the side that it concerns.
struct SetupError {
    SetupFault fault = SetupFault::NoKing;
    Color color = Color::White; ///< The side whose pieces are at fault, or that is in check.

    bool operator==(const SetupError&) const = default;
};

/// Returns the first reason why the setup is not a legal position, or none. It does not check castling
/// rights, or that a game could reach the position.
std::optional<SetupError> findFault(const Setup& setup);

/// Returns those of the setup's castling rights whose king and rook are both on their home rank. Only the
/// outermost rook on each wing is kept. Shatranj has none.
Bitboard usableCastlingRooks(const Setup& setup);

/// Whether a side has more promoted pieces than it has missing pawns. Adoube plays such positions, but
/// external engines may crash on them.
bool hasTooManyPromotedPieces(const Board& board);

} // namespace adoube
