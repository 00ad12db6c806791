#include "game/origins_at.h"

namespace adoube {

Origins originsAt(const Game& game, NodeId id) {
    Origins origins(game.start());
    for (const NodeId step : game.pathTo(id))
        origins.play(game.position(game.parent(step)), game.move(step));
    return origins;
}

} // namespace adoube
