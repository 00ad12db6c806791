#pragma once

#include "game/odds.h"
#include "library/game_summary.h"
#include "oldbooks/score.h"
#include "pgn/reader.h"
#include "storage/game_source.h"

#include <memory>

namespace adoube {

/// The original text of a game in descriptive notation, and how it was read.
struct PrintedScore {
    std::string text; ///< This is UTF-8, with the file's own line ends.
    ScoreReading reading;
};

/// One game of a file. A record is immutable and cheap to copy. An unedited game from a file keeps its
/// original bytes instead of its move tree.
class GameRecord {
public:
    explicit GameRecord(Game game);
    explicit GameRecord(GameSource source);
    /// Makes an unplayable placeholder for a game whose text another program has changed on disk.
    static GameRecord lost(const Tags& tags, TextPlace place);

    const Tags& tags() const;
    std::optional<Odds> odds() const;
    /// The problems that were found in the game's text. An edited game has none.
    const std::vector<PgnProblem>& problems() const;
    /// False if the game cannot be shown on a board, for example with a bad FEN or an unsupported variant.
    /// Such a game is kept as text and never edited.
    bool isPlayable() const { return form() != GameForm::Unplayable; }
    GameForm form() const;
    /// Whether this is a placeholder made by lost().
    bool isLost() const;
    /// The data for the index. It points into this record's tags, so it must not outlive the record.
    GameSummary summary() const;

    /// Returns a copy of the game. An unedited game is parsed again at each call, and always gets the same
    /// node ids.
    Game game() const;
    /// Returns a record of `game` that keeps this one's source, and so the text around it. This record must
    /// be playable.
    GameRecord edited(Game game) const;

    /// Whether the game was read from descriptive notation, and has not been edited since.
    bool isPrinted() const { return form() == GameForm::Descriptive; }
    /// Reads the descriptive text again. None unless isPrinted().
    std::optional<PrintedScore> printed() const;
    /// Reads the same text again, with the doubtful move at `ply` decided as `move`. isPrinted() must be
    /// true.
    GameRecord settled(int ply, Move move) const;

    /// Whether the game was read from text and has not been edited since.
    bool isUnedited() const;
    /// The text that the game was read from, even if it has been edited since. Null for a new game or a lost
    /// one.
    const GameSource* source() const;

    /// Compares identity: a copy of a record is equal to it, but the same game read again is not.
    bool operator==(const GameRecord&) const = default;

private:
    struct State;
    GameRecord(Game game, std::shared_ptr<const GameSource> source);
    explicit GameRecord(std::shared_ptr<const State> state) : state_(std::move(state)) {}

    std::shared_ptr<const State> state_;
};

} // namespace adoube
