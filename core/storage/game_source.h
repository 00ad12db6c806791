#pragma once

#include "oldbooks/score.h"
#include "pgn/reader.h"
#include "pgn/splitter.h"
#include "storage/text_encoding.h"

namespace adoube {

enum class SourceNotation : std::uint8_t { Algebraic, Descriptive };

/// A game as its file holds it. UTF-16 is held as UTF-8, from which its bytes can be made again.
struct GameSource {
    GameSection section;
    TextEncoding encoding;     ///< of these bytes
    TextEncoding fileEncoding; ///< of the file as a whole, which may mix UTF-8 with a code page
    /// Descriptive text is never written back, so it is held as UTF-8 and without the text around it.
    SourceNotation notation = SourceNotation::Algebraic;
    std::vector<Move> opening; ///< that the score takes from an earlier game of its book
    Decisions decisions;       ///< of its doubts
};

ParsedGame parseSource(const GameSource& source, const Game& blank = Game());
/// The source must be descriptive.
ScoreReading readSource(const GameSource& source, const Game& blank = Game());

} // namespace adoube
