#pragma once

#include "library/block_index.h"
#include "pgn/game_finder.h"
#include "storage/decoding.h"
#include "storage/game_record.h"
#include "storage/text_store.h"

namespace adoube {

/// A batch of games' text, and where it lies.
struct StoredText {
    std::shared_ptr<const TextStore> store;
    std::uint64_t position = 0; ///< in the store
    std::uint64_t size = 0;
    Digest digest{};
    std::uint64_t offset = 0; ///< in the file's text
    TextPlace place;
    Decoding decoding;
};

/// Some consecutive games with their index, immutable. They are held in memory, or else read when asked for.
class GameBlock {
public:
    explicit GameBlock(std::vector<GameRecord> records);
    GameBlock(BlockIndex index, StoredText text) : index_(std::move(index)), text_(std::move(text)) {}

    std::size_t size() const { return index_.size(); }
    const BlockIndex& index() const { return index_; }
    /// If its text is no longer as it was indexed, an unplayable record says so.
    GameRecord record(std::size_t place) const;

    /// None if the games are held in memory.
    const std::optional<StoredText>& stored() const { return text_; }
    /// All of the stored text; none if it has changed.
    std::optional<std::string> readText() const;
    /// Where a stored game's section lies in that text.
    GameSpan sectionOf(std::size_t place) const;

private:
    BlockIndex index_;
    std::vector<GameRecord> records_;
    std::optional<StoredText> text_;
};

struct IndexedBatch {
    BlockIndex index;
    std::uint32_t eightBitGames = 0;
    std::uint32_t utf8Games = 0; ///< that are not plain ASCII
};

IndexedBatch indexBatch(const std::string& text, const Decoding& decoding);

} // namespace adoube
