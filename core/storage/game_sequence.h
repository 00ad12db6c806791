#pragma once

#include "library/collection_index.h"
#include "storage/game_block.h"

namespace adoube {

/// The list of a file's games, held as runs of games in shared, immutable GameBlocks. So a copy is cheap even
/// for millions of games, an edit indexes only the game that it changes, and any thread may read a copy.
/// Games are numbered from 0.
class GameSequence {
public:
    /// `count` consecutive games of one block.
    struct Run {
        std::shared_ptr<const GameBlock> block;
        std::size_t place = 0; ///< The number of the run's first game in the block.
        std::size_t count = 0;
        std::size_t game = 0; ///< The number of the run's first game in the sequence.
    };

    class Iterator {
    public:
        using value_type = GameRecord;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::input_iterator_tag;
        using reference = GameRecord;
        using pointer = void;

        Iterator() = default;
        Iterator(const GameSequence& games, std::size_t game) : games_(&games), game_(game) {}

        GameRecord operator*() const { return (*games_)[game_]; }
        Iterator& operator++() {
            ++game_;
            return *this;
        }
        Iterator operator++(int) { return {*games_, game_++}; }
        bool operator==(const Iterator&) const = default;

    private:
        const GameSequence* games_ = nullptr;
        std::size_t game_ = 0;
    };

    GameSequence() = default;
    GameSequence(std::initializer_list<GameRecord> records) : GameSequence(std::vector(records)) {}
    explicit GameSequence(std::vector<GameRecord> records);

    std::size_t size() const { return runs_.empty() ? 0 : runs_.back().game + runs_.back().count; }
    bool empty() const { return runs_.empty(); }
    /// A game that is stored on disk is read and parsed at each call.
    GameRecord operator[](std::size_t game) const;
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, size()}; }

    const std::vector<Run>& runs() const { return runs_; }
    /// The index of these games, for filtering, sorting and searching.
    CollectionIndex collectionIndex() const;
    /// Whether any game is stored as text to be read on demand, as in an indexed file.
    bool isStored() const;

    /// The number in this sequence of the first game of `one`, which must not be empty. It compares identity,
    /// so `one` should be a slice of this sequence. None if that game has been removed or replaced.
    std::optional<std::size_t> find(const GameSequence& one) const;

    GameSequence slice(std::size_t first, std::size_t count) const;
    /// The games with these numbers, in the order given.
    GameSequence selection(std::span<const std::size_t> games) const;
    /// All games except those with these numbers, which must be in ascending order.
    GameSequence without(std::span<const std::size_t> games) const;
    /// The games that are new or edited, and so differ from any text that they were read from. Saving does
    /// not change a record, so they may have been saved since.
    GameSequence unsaved() const;

    /// Appends `count` games of a block, starting with its game number `place`.
    void append(std::shared_ptr<const GameBlock> block, std::size_t place, std::size_t count);
    /// `others` must not be this sequence.
    void append(const GameSequence& others) { appendFrom(others, 0, others.size()); }
    /// Replaces `count` games, starting at `first`, with any number of others.
    void replace(std::size_t first, std::size_t count, const GameSequence& others);

private:
    std::vector<Run>::const_iterator runOf(std::size_t game) const;
    void appendFrom(const GameSequence& others, std::size_t first, std::size_t count);

    std::vector<Run> runs_;
};

} // namespace adoube
