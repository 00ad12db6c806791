#pragma once

#include "game/odds.h"
#include "library/game_summary.h"
#include "oldbooks/score.h"
#include "pgn/reader.h"
#include "storage/game_source.h"

#include <memory>

namespace adoube {

/// A game as a book prints it.
struct PrintedScore {
    std::string text; ///< UTF-8, with the file's own line ends
    ScoreReading reading;
};

/// One game of a file: immutable, and cheap to copy. A game that came from a file keeps its bytes, not its
/// tree.
class GameRecord {
public:
    explicit GameRecord(Game game);
    explicit GameRecord(GameSource source);
    /// Stands in for a game whose text another program has changed on the disk.
    static GameRecord lost(const Tags& tags, TextPlace place);

    const Tags& tags() const;
    std::optional<Odds> odds() const;
    const std::vector<PgnProblem>& problems() const;
    /// False for a bad FEN or an unsupported variant: such a game is kept, and never edited.
    bool isPlayable() const { return form() != GameForm::Unplayable; }
    GameForm form() const;
    bool isLost() const;
    /// It views this record's tags.
    GameSummary summary() const;

    /// The Game that the record was made from, or else its text parsed again, always to the same ids.
    Game game() const;
    /// Another game in this one's place, between the same text.
    GameRecord edited(Game game) const;

    /// Whether the game was read from descriptive notation, and has not been edited since.
    bool isPrinted() const { return form() == GameForm::Descriptive; }
    /// The text, read again. None unless isPrinted().
    std::optional<PrintedScore> printed() const;
    /// The same text, read with one more decision. The record must be printed.
    GameRecord settled(int ply, Move move) const;

    /// Whether the game is still just what its source says.
    bool isUnedited() const;
    /// Null for a game that never was in a file.
    const GameSource* source() const;

    /// Identity: a copy is equal, and the same game read again is not.
    bool operator==(const GameRecord&) const = default;

private:
    struct State;
    GameRecord(Game game, std::shared_ptr<const GameSource> source);
    explicit GameRecord(std::shared_ptr<const State> state) : state_(std::move(state)) {}

    std::shared_ptr<const State> state_;
};

} // namespace adoube
