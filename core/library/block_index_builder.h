#pragma once

#include "library/game_summary.h"

#include <unordered_map>

namespace adoube {

class BlockIndexBuilder {
public:
    void add(const GameSummary& game);
    /// For games that lie in a text: one for each, in order.
    void addExtent(const BlockIndex::Extent& extent) { parts_.extents.push_back(extent); }

    BlockIndex finish() &&;

private:
    struct NameHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::uint32_t numberOfName(std::string_view name);
    std::uint32_t numberOfStart(const GameSummary& game);

    BlockIndex::Parts<BlockIndex::Store> parts_;
    BlockIndex::Totals totals_;
    /// For each 64 games, a word for each bit of their signatures.
    std::vector<std::array<std::uint64_t, signatureSize>> signatures_;
    std::unordered_map<std::string, std::uint32_t, NameHash, std::equal_to<>> nameNumbers_;
    std::unordered_map<PositionKey, std::uint32_t> startNumbers_;
};

} // namespace adoube
