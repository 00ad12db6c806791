#include "game/shatranj_starts.h"

#include "notation/fen.h"

namespace adoube {

Position startOf(ShatranjStart start) {
    switch (start) {
    case ShatranjStart::Usual: break;
    case ShatranjStart::DoubleMujannah:
        return *parseFen("1rbkqbr1/p6p/1pnppnp1/2p2p2/2P2P2/1PNPPNP1/P6P/1RBKQBR1 w - - 0 13",
                         Variant::Shatranj);
    case ShatranjStart::MujannahAgainstMashaikhi:
        return *parseFen("r1bk1b1r/1p1nn2p/p1p1qpp1/3pp3/2P2P2/1PNPPNP1/P6P/1RBKQBR1 w - - 0 13",
                         Variant::Shatranj);
    }
    return Position::start(Ruleset::Shatranj);
}

std::optional<ShatranjStart> shatranjStartOf(const Position& position) {
    for (const ShatranjStart start : allShatranjStarts) {
        if (position.isShatranj() && startOf(start) == position)
            return start;
    }
    return std::nullopt;
}

} // namespace adoube
