#pragma once

#include "library/block_index.h"
#include "library/signature.h"

namespace adoube {

/// What the index keeps of a game's main line. Call begin(), and then add() for each move.
class LineSummary {
public:
    /// Starts a new line. The memory of the previous one is reused.
    void begin(const Position& start);
    /// Appends a move. `after` is the position that it leads to.
    void add(Move move, const Position& after) {
        if (moves_.size() < openingPlies)
            openingKeys_[moves_.size()] = after.key();
        moves_.push_back(move);
        if (after.halfmoveClock() == 0)
            addPhase(after.board());
    }

    const Position& start() const { return start_; }
    const std::vector<Move>& moves() const { return moves_; }
    /// Returns the signature bits of each phase of the line; see signature.h.
    const std::vector<PhaseBits>& phases() const { return phases_; }
    /// Returns the fewest pieces other than kings and pawns that the board ever held.
    int fewestNonPawns() const { return fewestNonPawns_; }
    /// Returns the opening of the last position in the line that has a name, or None if no position has.
    OpeningNumber opening() const;

private:
    /// No line in the table of openings is longer than this.
    static constexpr std::size_t openingPlies = 40;

    void addPhase(const Board& board) {
        phases_.push_back(phaseBitsOf(board));
        fewestNonPawns_ = std::min(fewestNonPawns_, nonPawnCountOf(board));
    }

    Position start_;
    std::vector<Move> moves_;
    std::vector<PhaseBits> phases_;
    std::array<PositionKey, openingPlies> openingKeys_{};
    int fewestNonPawns_ = 0;
};

/// The tags that the index keeps. The strings are views of a game's tags or text, which must outlive them,
/// and are empty for missing tags.
struct TagSummary {
    EnumArray<Field, std::string_view, allFields.size()> fields;
    std::string_view date;
    std::string_view utcDate;
    ByColor<std::string_view> ratings;
    Result result = Result::Unfinished;
};

/// All that BlockIndexBuilder needs to know about one game. It comes from scanPgnFast() or summaryOf().
struct GameSummary {
    TagSummary tags;
    LineSummary line;
    std::optional<Odds> odds;
    GameForm form = GameForm::Score;
    std::size_t problemCount = 0; ///< How many problems the reader reported.
};

/// Both summaries hold views of the tags, so the argument must outlive the result.
TagSummary summaryOf(const Tags& tags);
GameSummary summaryOf(const Game& game, GameForm form, std::size_t problemCount);

/// Returns the date from the Date tag, or from UTCDate if Date gives no year.
GameDate dateOf(const TagSummary& tags);
/// Reads a rating such as "2400", or a provisional one such as "1500?", "1500P" or "(1500)". Returns 0 if the
/// tag has no plausible rating.
Rating parseRating(std::string_view tag);

} // namespace adoube
