#pragma once

#include "rules/board.h"

#include <optional>

namespace adoube {

enum class Variant : std::uint8_t { Standard, Chess960 };

/// A position as someone describes it, unchecked. Position::from() checks it.
struct Setup {
    Board board;
    Color turn = Color::White;
    Bitboard castlingRooks;
    std::optional<Square> enPassant;
    int halfmoveClock = 0;
    int moveNumber = 1;

    /// White to move on `board`, with every rook free to castle.
    static Setup opening(const Board& board) {
        return {.board = board, .castlingRooks = board.pieces(Role::Rook) & backRanks};
    }
    static Setup standard() { return opening(Board::standard()); }

    bool operator==(const Setup&) const = default;
};

enum class SetupFault : std::uint8_t {
    NoKing,
    SeveralKings,
    TooManyPawns,
    TooManyPieces,
    PawnOnBackRank,
    WaitingSideInCheck,
    ImpossibleCheck,
    ImpossibleEnPassant,
};

struct SetupError {
    SetupFault fault = SetupFault::NoKing;
    Color color = Color::White; ///< whose men are at fault

    bool operator==(const SetupError&) const = default;
};

std::optional<SetupError> findFault(const Setup& setup);

/// The claimed castling rights that have a king and a rook at home, at most one on each wing.
Bitboard usableCastlingRooks(const Setup& setup);

/// More promoted men than missing pawns. Adoube plays such positions, but outside engines may crash on them.
bool isOverfull(const Board& board);

} // namespace adoube
