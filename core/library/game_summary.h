#pragma once

#include "library/block_index.h"
#include "library/signature.h"

namespace adoube {

/// What the index keeps of a main line, gathered as it is played through.
class LineSummary {
public:
    /// Forgets the last line, and keeps its memory.
    void begin(const Position& start);
    void add(Move move, const Position& after) {
        if (moves_.size() < openingPlies)
            openingKeys_[moves_.size()] = after.key();
        moves_.push_back(move);
        if (after.halfmoveClock() == 0)
            addPhase(after.board());
    }

    const Position& start() const { return start_; }
    const std::vector<Move>& moves() const { return moves_; }
    const std::vector<PhaseBits>& phases() const { return phases_; }
    int fewestPieces() const { return fewestPieces_; }
    /// The last named position on the way.
    OpeningNumber opening() const;

private:
    /// No opening in the table is longer.
    static constexpr std::size_t openingPlies = 40;

    void addPhase(const Board& board) {
        phases_.push_back(phaseBitsOf(board));
        fewestPieces_ = std::min(fewestPieces_, pieceCountOf(board));
    }

    Position start_;
    std::vector<Move> moves_;
    std::vector<PhaseBits> phases_;
    std::array<PositionKey, openingPlies> openingKeys_{};
    int fewestPieces_ = 0;
};

/// Views of a game's tags, which must outlive it.
struct TagSummary {
    EnumArray<Field, std::string_view, allFields.size()> fields;
    std::string_view date;
    std::string_view utcDate;
    ByColor<std::string_view> ratings;
    Result result = Result::Unfinished;
};

struct GameSummary {
    TagSummary tags;
    LineSummary line;
    std::optional<Odds> odds;
    GameForm form = GameForm::Score;
    std::size_t problemCount = 0;
};

/// These view the tags.
TagSummary summaryOf(const Tags& tags);
GameSummary summaryOf(const Game& game, GameForm form, std::size_t problemCount);

/// From Date, or from UTCDate if that gives no year.
GameDate dateOf(const TagSummary& tags);
/// "2400", or a provisional "1500?", "1500P" or "(1500)".
Rating parseRating(std::string_view tag);

} // namespace adoube
