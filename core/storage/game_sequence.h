#pragma once

#include "library/collection_index.h"
#include "storage/game_block.h"

namespace adoube {

/// The games of a file, as runs of immutable volumes. So a copy is cheap even for millions of games, an edit
/// indexes only the game that it changes, and any thread may read a copy.
class GameSequence {
public:
    struct Run {
        std::shared_ptr<const GameBlock> volume;
        std::size_t place = 0; ///< of the first game, in the volume
        std::size_t count = 0;
        std::size_t game = 0; ///< of the first game, in the sequence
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
    /// A stored game is read and parsed at each call.
    GameRecord operator[](std::size_t game) const;
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, size()}; }

    const std::vector<Run>& runs() const { return runs_; }
    CollectionIndex catalogue() const;
    /// Whether any game is still on the disk.
    bool isStored() const;

    /// The index of the very record that `one` begins with; a copy that was read again does not count.
    std::optional<std::size_t> find(const GameSequence& one) const;

    GameSequence slice(std::size_t first, std::size_t count) const;
    /// In the order given.
    GameSequence selection(std::span<const std::size_t> games) const;
    /// The games must be in order.
    GameSequence without(std::span<const std::size_t> games) const;
    /// The games that were added or edited here.
    GameSequence unsaved() const;

    void append(std::shared_ptr<const GameBlock> volume, std::size_t place, std::size_t count);
    void append(const GameSequence& others) { appendFrom(others, 0, others.size()); }
    void replace(std::size_t first, std::size_t count, const GameSequence& others);

private:
    std::vector<Run>::const_iterator runOf(std::size_t game) const;
    void appendFrom(const GameSequence& others, std::size_t first, std::size_t count);

    std::vector<Run> runs_;
};

} // namespace adoube
