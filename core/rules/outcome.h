#pragma once

#include "rules/position.h"

#include <optional>
#include <span>
#include <vector>

namespace adoube {

enum class Result : std::uint8_t { Unfinished, WhiteWins, BlackWins, Draw };

constexpr Result winFor(Color color) {
    return color == Color::White ? Result::WhiteWins : Result::BlackWins;
}

enum class EndReason : std::uint8_t {
    Checkmate,
    Stalemate,
    DeadMaterial,
    Fivefold,
    SeventyFiveMoves,
    Threefold,
    FiftyMoves,
    Agreement,
    Resignation,
    FlagFall,
    CappedPieceTaken,
    WrongMate,   ///< not the one that the giver undertook
    DemandUnmet, ///< no mate within fifty moves of a demand for one
};

struct Outcome {
    Result result = Result::Draw;
    EndReason reason = EndReason::Agreement;

    bool operator==(const Outcome&) const = default;
};

/// A position with the moves that led to it, as repetitions and engines need it.
class History {
public:
    History() = default;
    explicit History(const Position& start) : start_(start), current_(start) {}

    const Position& start() const { return start_; }
    const Position& current() const { return current_; }
    std::span<const Move> moves() const { return moves_; }
    /// The key of the position before each move.
    std::span<const PositionKey> earlierKeys() const { return earlierKeys_; }

    /// A pass starts the history afresh: nothing repeats across one, and UCI cannot express it.
    void play(Move move);

    /// How often the current position has stood on the board, this time included.
    int occurrences() const;

private:
    Position start_;
    Position current_;
    std::vector<Move> moves_;
    std::vector<PositionKey> earlierKeys_;
};

bool isCheckmate(const Position& position);

/// Whether the men on the board allow `color` any mate, even with the other side's help.
/// Only material is weighed: a position locked by pawns still counts as alive.
bool canMate(const Board& board, Color color);

/// Whether `color` has the pieces to force mate on a bare king.
bool hasMatingPower(const Board& board, Color color);

/// The endings that need no claim.
std::optional<Outcome> automaticOutcome(const History& history);

/// The draws that the player to move may claim on the present position.
std::vector<EndReason> claimableDraws(const History& history);

/// A resignation or flag fall loses, unless the other side cannot mate.
Outcome forfeit(const Board& board, Color loser, EndReason reason);

} // namespace adoube
