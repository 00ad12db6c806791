#include "library/block_index_builder.h"

#include "library/folding.h"

#include <algorithm>

namespace adoube {
namespace {

/// Only this many bytes of a tag are indexed, and so listed and searched.
constexpr std::size_t longestName = 480;

template <typename Array>
std::uint32_t countOf(const Array& array) {
    return static_cast<std::uint32_t>(array.size());
}

} // namespace

void BlockIndexBuilder::add(const GameSummary& game) {
    const std::size_t indexInBlock = parts_.entries.size();
    const std::vector<Move>& moves = game.line.moves();
    BlockIndex::Entry entry{.movesOffset = countOf(parts_.moves),
                            .start = numberOfStart(game),
                            .ratings = {{parseRating(game.tags.ratings[Color::White]),
                                         parseRating(game.tags.ratings[Color::Black])}},
                            .result = game.tags.result,
                            .form = game.form,
                            .fewestNonPawns = static_cast<std::uint8_t>(game.line.fewestNonPawns()),
                            .problemCount =
                                static_cast<std::uint8_t>(std::min<std::size_t>(game.problemCount, 255))};
    std::copy_n(moves.begin(), std::min(moves.size(), entry.firstMoves.size()), entry.firstMoves.begin());
    parts_.entries.push_back(entry);
    parts_.moves.insert(parts_.moves.end(), moves.begin(), moves.end());
    totals_.problems += entry.problemCount;
    totals_.positionLines += game.form == GameForm::PositionLine ? 1 : 0;

    BlockIndex::Heading heading{.date = dateOf(game.tags), .opening = game.line.opening()};
    for (const Field field : allFields)
        heading.names[field] = numberOfName(game.tags.fields[field].substr(0, longestName));
    parts_.headings.push_back(heading);

    signatures_.resize(indexInBlock / 64 + 1);
    if (game.form == GameForm::Unplayable)
        return;
    for (const PhaseBits& phase : game.line.phases()) {
        for (const std::uint16_t bit : phase)
            signatures_.back()[bit] |= std::uint64_t{1} << indexInBlock % 64;
    }
}

BlockIndex BlockIndexBuilder::finish() && {
    parts_.totals = {totals_};
    parts_.signatures.reserve(signatures_.size() * signatureSize);
    for (std::size_t bit = 0; bit < signatureSize; ++bit) {
        for (const auto& words : signatures_)
            parts_.signatures.push_back(words[bit]);
    }
    return BlockIndex(std::move(parts_));
}

std::uint32_t BlockIndexBuilder::numberOfName(std::string_view name) {
    if (const auto known = nameNumbers_.find(name); known != nameNumbers_.end())
        return known->second;
    const std::string plain = folded(name) + '\n';
    parts_.names.insert(parts_.names.end(), name.begin(), name.end());
    parts_.foldedNames.insert(parts_.foldedNames.end(), plain.begin(), plain.end());
    parts_.nameEnds.push_back({countOf(parts_.names), countOf(parts_.foldedNames)});
    return nameNumbers_[std::string(name)] = countOf(parts_.nameEnds) - 1;
}

std::uint32_t BlockIndexBuilder::numberOfStart(const GameSummary& game) {
    const Position& position = game.line.start();
    const auto [known, isNew] = startNumbers_.try_emplace(position.key());
    if (isNew || parts_.starts[known->second].position != position ||
        parts_.starts[known->second].odds != game.odds) {
        known->second = countOf(parts_.starts);
        parts_.starts.push_back({position, game.odds});
    }
    return known->second;
}

} // namespace adoube
