#include "library/query.h"

#include "library/parallel.h"
#include "library/position_finder.h"

namespace adoube {
namespace {

std::optional<std::uint32_t> plyWithMaterial(const IndexedGame& game, const Material& material,
                                             int nonPawnCount) {
    if (game.entry().form == GameForm::Unplayable || game.entry().fewestNonPawns > nonPawnCount)
        return std::nullopt;
    Position position = game.start().position;
    const std::span<const Move> moves = game.moves();
    bool isPresent = material.matches(position.board());
    for (std::uint32_t ply = 0; ply < moves.size(); ++ply) {
        position.play(moves[ply]);
        const bool wasPresent = isPresent;
        if (position.halfmoveClock() == 0)
            isPresent =
                nonPawnCountOf(position.board()) == nonPawnCount && material.matches(position.board());
        if (wasPresent && isPresent)
            return ply;
    }
    return isPresent ? std::optional(static_cast<std::uint32_t>(moves.size())) : std::nullopt;
}

Hits searchPart(const CollectionIndex::Slice& slice, const Query& query, const CompiledFilter& compiled) {
    Hits hits;
    const int nonPawnCount = query.material ? query.material->nonPawnCount() : 0;
    const auto keep = [&](Hit hit, std::size_t indexInBlock) {
        if (!query.material)
            hits.push_back(hit);
        else if (const auto ply =
                     plyWithMaterial({*slice.block, indexInBlock}, *query.material, nonPawnCount))
            hits.push_back({hit.game, query.position ? hit.ply : *ply});
    };
    if (query.position) {
        PositionFinder(*query.position).findIn(slice, compiled, keep);
        return hits;
    }
    const CompiledFilter::BlockFilter blockFilter(compiled, *slice.block);
    forEachGame(slice, [&](std::size_t game, std::size_t indexInBlock) {
        if (blockFilter.passes(indexInBlock))
            keep({static_cast<std::uint32_t>(game)}, indexInBlock);
    });
    return hits;
}

} // namespace

Hits search(const CollectionIndex& collection, const Query& query, const std::stop_token& stop) {
    const CompiledFilter compiled(query.filter);
    std::vector<Hits> found(collection.slices().size());
    std::atomic<std::size_t> count = 0;
    inParallel(found.size(), stop, [&](std::size_t slice) {
        found[slice] = searchPart(collection.slices()[slice], query, compiled);
        count += found[slice].size();
    });
    Hits hits;
    hits.reserve(count);
    for (const Hits& some : found)
        hits.insert(hits.end(), some.begin(), some.end());
    return hits;
}

std::vector<std::size_t> gamesWithProblems(const CollectionIndex& collection) {
    std::vector<std::size_t> games;
    for (const CollectionIndex::Slice& slice : collection.slices()) {
        if (slice.block->totals().problems == 0)
            continue;
        forEachGame(slice, [&](std::size_t game, std::size_t indexInBlock) {
            if (slice.block->parts().entries[indexInBlock].problemCount > 0)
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
