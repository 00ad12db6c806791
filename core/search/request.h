#pragma once

#include "rules/house_rules.h"
#include "rules/outcome.h"
#include "search/score.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace adoube {

/// An approximate playing strength, as an Elo rating.
enum class Elo : std::uint16_t {};

/// The clock of the side to move.
struct TimeBudget {
    std::chrono::milliseconds remaining{};
    std::chrono::milliseconds increment{};
    /// This is the number of moves until the next time control, or none if the time must last the game.
    std::optional<int> movesToGo;
};

/// The limits of a search, which ends at the first one it reaches. With no limit it runs until it is stopped,
/// or until the engine is done, as when it is sure of a mate. The depth is in plies.
struct SearchLimits {
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> moveTime;
    std::optional<TimeBudget> clock;

    bool isUnlimited() const { return !depth && !nodes && !moveTime && !clock; }
};

/// Says whether the built-in engine always looks for the best move, as in analysis, or varies its openings
/// with a book or a random choice among good moves.
enum class OpeningPlay : std::uint8_t { Best, Varied };

/// The built-in engine's playing style. Romantic plays the classical gambits if the opening is Varied, and
/// below full strength also favours attacks and sacrifices.
enum class Style : std::uint8_t { Natural, Romantic };

/// Says whether the engine plays normally or as the giver of odds. A giver expects the opponent to make
/// mistakes, so it avoids draws and exchanges and sets traps even though it is behind.
enum class OddsMode : std::uint8_t { Even, GivingOdds };

/// Says whether a search is for a game or for analysis. It sets UCI_AnalyseMode in external engines.
enum class Purpose : std::uint8_t { Play, Analysis };

/// Everything that an engine, built-in or external, is told for one search.
struct SearchRequest {
    /// The last position is the one to search. The earlier ones are needed to detect repetitions.
    History history;
    Variant variant = Variant::Standard;
    SearchLimits limits;
    /// This is the number of best lines to report (MultiPV).
    int lineCount = 1;
    /// This is the rating to play at, or none for full strength.
    std::optional<Elo> strength;
    /// These are the legal moves to choose among, as in UCI's `searchmoves`. If it is empty, all are allowed.
    /// Otherwise the built-in engine does not vary its opening, and ignores the list if the rules permit none
    /// of its moves.
    std::vector<Move> onlyMoves;
    OpeningPlay opening = OpeningPlay::Best;
    Style style = Style::Natural;
    OddsMode oddsMode = OddsMode::Even;
    /// Only the built-in engine supports house rules. An external engine fails with UnsupportedRules.
    HouseRules rules;
    Purpose purpose = Purpose::Play;
    /// An external engine is told to stop once it has used this much processor time. Unlike a move time, this
    /// does not depend on how busy the machine is.
    std::optional<std::chrono::milliseconds> maxProcessorTime;
    /// This is the en passant square in the FEN of the history's start. Position drops it if the capture is
    /// illegal, but a Polyglot key may need it.
    std::optional<Square> startEnPassantSquare;
};

/// A principal variation that an engine reports, with its score. Its moves are legal, and start from the
/// position that was searched. Its score is exact, except that the built-in engine may give a lower bound
/// when it is stopped in mid-iteration.
struct SearchLine {
    /// This is the line's MultiPV rank, where 1 is the best.
    int place = 1;
    int depth = 0;
    Score score;
    std::vector<Move> moves;
    /// The nodes and the time are those of the whole search so far, not of this line alone.
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};
};

} // namespace adoube
