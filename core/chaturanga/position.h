#pragma once

#include "chaturanga/armies.h"
#include "rules/expected.h"

#include <vector>

namespace adoube::chaturanga {

/// Whether a move that captures a king also frees both him and the mover's side's captive king.
enum class Exchange : std::uint8_t { No, Yes };

struct Move {
    Square from = Square::A1;
    Square to = Square::A1;
    std::optional<Kind> promotion;
    Exchange exchange = Exchange::No;

    bool operator==(const Move&) const = default;
};

/// Whether an army has a king, and if not whether it may still move.
enum class ArmyState : std::uint8_t {
    Free,
    Frozen,    ///< Its king is captive, so it cannot move.
    Commanded, ///< Its king is captive, but the partner's king has mounted its throne, so the partner moves
               ///< it.
};

/// The pieces on the board, in any placement.
class Board {
public:
    Bitboard pieces(Army army) const { return byArmy_[army]; }
    Bitboard pieces(Team team) const { return pieces(armiesOf(team)[0]) | pieces(armiesOf(team)[1]); }
    Bitboard pieces(Kind kind) const { return byKind_[kind]; }
    Bitboard pieces(Army army, Kind kind) const { return pieces(army) & pieces(kind); }
    Bitboard kings(Team team) const { return pieces(team) & pieces(Kind::King); }
    Bitboard occupied() const { return pieces(Team::RedAndYellow) | pieces(Team::GreenAndBlack); }

    std::optional<Piece> pieceAt(Square square) const;

    /// The squares on which such a piece could capture from `from`.
    Bitboard attacksOf(Piece piece, Square from) const;

    /// Puts a piece on a square, which must be empty.
    void add(Square square, Piece piece) {
        byArmy_[piece.army] |= square;
        byKind_[piece.kind] |= square;
    }

    void clear(Bitboard squares);

    bool operator==(const Board&) const = default;

private:
    ByArmy<Bitboard> byArmy_;
    ByKind<Bitboard> byKind_;
};

/// The fields of the position notation, not yet checked against the rules.
struct Setup {
    Board board;
    Army turn = Army::Red;

    /// Whether the partner's king has entered the army's throne, after which the army is never frozen.
    ByArmy<bool> isMounted;

    bool isExchangeOpen = true; ///< The kings can be exchanged only once in a game.
    int quietPlies = 0;         ///< The plies since the last capture, triumph or pawn move.
    int round = 1;

    bool operator==(const Setup&) const = default;
};

/// The reason why a Setup is not a legal position, and the army that it concerns.
struct SetupError {
    enum class Fault : std::uint8_t {
        SeveralKings,
        SeveralBoats,
        TooManyPawns,
        TooManyPieces,
        PawnBehindStart,
        NoKings,
        CannotMove
    };

    Fault fault = Fault::NoKings;
    Army army = Army::Red;

    bool operator==(const SetupError&) const = default;
};

enum class EndReason : std::uint8_t {
    KingsTaken,
    OnlyKings,
    NoMoves,
    QuietPlies,
    Threefold,
    Resignation,
    Agreement
};

/// How a game ended.
struct Outcome {
    std::optional<Team> winner; ///< None for a draw.
    EndReason reason = EndReason::KingsTaken;

    bool operator==(const Outcome&) const = default;
};

/// This many plies without a capture, a triumph or a pawn move are a draw.
inline constexpr int quietPlyLimit = 200;

/// A legal position of four-handed chaturanga. docs/ancestors.md gives the rules.
class Position {
public:
    /// The starting position.
    Position();

    static Expected<Position, SetupError> from(const Setup& setup);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return setup_.board; }

    /// The army to move. Armies that have no move have been skipped already.
    Army turn() const { return setup_.turn; }

    ArmyState stateOf(Army army) const;

    /// The army whose player makes the moves of the army to move.
    Army commander() const { return stateOf(turn()) == ArmyState::Commanded ? partnerOf(turn()) : turn(); }

    /// The squares on which the team's armies that are not frozen could capture.
    Bitboard attackedBy(Team team) const;

    /// The outcome that the pieces on the board decide. It ignores quietPlyLimit and repetitions.
    std::optional<Outcome> outcome() const;

    /// The moves of the army to move, or with a throw only those that it allows. There are none once
    /// outcome() is decided.
    std::vector<Move> legalMoves(std::optional<Throw> thrown = std::nullopt) const;

    /// The enemy boats that a legal move wins by completing a block of all four boats.
    Bitboard triumphOf(Move move) const;

    /// The position after a legal move.
    Position after(Move move) const;

    /// The position after the army to move has thrown a number that it cannot use.
    Position afterPass() const;

    /// Whether the two count as the same position in a repetition.
    bool repeats(const Position& other) const;

    bool operator==(const Position&) const = default;

private:
    explicit Position(const Setup& setup) : setup_(setup) {}

    Bitboard destinationsOf(Piece piece, Square from) const;
    bool hasMove(Army army) const;
    std::optional<Outcome> outcomeByKings() const;

    /// The kinds that the mover's pawn may become on that square. It is empty if the pawn stays a pawn.
    std::vector<Kind> promotionsOn(Square to) const;

    bool allowsExchange(Move move) const;
    std::optional<Square> squareForReturn(Army army) const;
    void advanceTurn();

    Setup setup_;
};

/// Counts the legal move sequences that are `depth` plies long, without the die.
std::uint64_t perft(const Position& position, int depth);

} // namespace adoube::chaturanga
