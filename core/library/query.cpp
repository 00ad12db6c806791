#include "library/query.h"

#include "library/parallel.h"
#include "library/position_finder.h"

namespace adoube {
namespace {

std::optional<std::uint32_t> plyWithMaterial(const IndexedGame& game, const Material& material,
                                             int pieceCount) {
    if (game.entry().form == GameForm::Unplayable || game.entry().fewestPieces > pieceCount)
        return std::nullopt;
    Position position = game.start().position;
    const std::span<const Move> moves = game.moves();
    bool stands = material.standsOn(position.board());
    for (std::uint32_t ply = 0; ply < moves.size(); ++ply) {
        position.play(moves[ply]);
        const bool stood = stands;
        if (position.halfmoveClock() == 0)
            stands = pieceCountOf(position.board()) == pieceCount && material.standsOn(position.board());
        if (stood && stands)
            return ply;
    }
    return stands ? std::optional(static_cast<std::uint32_t>(moves.size())) : std::nullopt;
}

Hits searchPart(const CollectionIndex::Part& part, const Query& query, const CompiledFilter& sieve) {
    Hits hits;
    const int pieceCount = query.material ? query.material->pieceCount() : 0;
    const auto keep = [&](Hit hit, std::size_t place) {
        if (!query.material)
            hits.push_back(hit);
        else if (const auto ply = plyWithMaterial({*part.segment, place}, *query.material, pieceCount))
            hits.push_back({hit.game, query.position ? hit.ply : *ply});
    };
    if (query.position) {
        PositionFinder(*query.position).findIn(part, sieve, keep);
        return hits;
    }
    const CompiledFilter::Mesh mesh(sieve, *part.segment);
    forEachGame(part, [&](std::size_t game, std::size_t place) {
        if (mesh.passes(place))
            keep({static_cast<std::uint32_t>(game)}, place);
    });
    return hits;
}

} // namespace

Hits search(const CollectionIndex& catalogue, const Query& query, const std::stop_token& stop) {
    const CompiledFilter sieve(query.filter);
    std::vector<Hits> found(catalogue.parts().size());
    std::atomic<std::size_t> count = 0;
    inParallel(found.size(), stop, [&](std::size_t part) {
        found[part] = searchPart(catalogue.parts()[part], query, sieve);
        count += found[part].size();
    });
    Hits hits;
    hits.reserve(count);
    for (const Hits& some : found)
        hits.insert(hits.end(), some.begin(), some.end());
    return hits;
}

std::vector<std::size_t> gamesWithProblems(const CollectionIndex& catalogue) {
    std::vector<std::size_t> games;
    for (const CollectionIndex::Part& part : catalogue.parts()) {
        if (part.segment->totals().problems == 0)
            continue;
        forEachGame(part, [&](std::size_t game, std::size_t place) {
            if (part.segment->parts().entries[place].problemCount > 0)
                games.push_back(game);
        });
    }
    return games;
}

Position atOdds(const Position& level, OddsKind kind) {
    const Board full = Board::standard();
    const Board given = startOf(oddsOf(kind)).board();
    Setup setup = level.setup();
    for (const Square square : allSquares) {
        if (given.pieceAt(square) == full.pieceAt(square))
            continue;
        if (setup.board.pieceAt(square) != full.pieceAt(square))
            return level;
        setup.board.set(square, given.pieceAt(square));
    }
    const auto position = Position::from(setup);
    return position ? *position : level;
}

} // namespace adoube
