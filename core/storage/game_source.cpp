#include "storage/game_source.h"

#include "storage/transcoding.h"

namespace adoube {

ParsedGame parseSource(const GameSource& source, const Game& blank) {
    return parseGame(decode(source.section.text, source.encoding), source.section.place, blank);
}

} // namespace adoube
