#include "storage/game_sequence.h"

#include <algorithm>

namespace adoube {

GameSequence::GameSequence(std::vector<GameRecord> records) {
    // Splitting the games into blocks lets several cores search them.
    constexpr std::ptrdiff_t mostInABlock = 4096;
    for (auto first = records.begin(); first != records.end();) {
        const auto last = first + std::min(mostInABlock, records.end() - first);
        const auto block = std::make_shared<const GameBlock>(
            std::vector(std::move_iterator(first), std::move_iterator(last)));
        append(block, 0, block->size());
        first = last;
    }
}

GameRecord GameSequence::operator[](std::size_t game) const {
    assert(game < size());
    const Run& run = *runOf(game);
    return run.block->record(run.place + game - run.game);
}

CollectionIndex GameSequence::collectionIndex() const {
    CollectionIndex collectionIndex;
    for (const Run& run : runs_)
        collectionIndex.append({run.block, &run.block->index()}, run.place, run.count);
    return collectionIndex;
}

bool GameSequence::isStored() const {
    return std::ranges::any_of(runs_, [](const Run& run) { return run.block->stored().has_value(); });
}

std::optional<std::size_t> GameSequence::find(const GameSequence& one) const {
    const Run& wanted = one.runs_.front();
    for (const Run& run : runs_) {
        if (run.block == wanted.block && wanted.place >= run.place && wanted.place < run.place + run.count)
            return run.game + wanted.place - run.place;
    }
    return std::nullopt;
}

GameSequence GameSequence::slice(std::size_t first, std::size_t count) const {
    GameSequence part;
    part.appendFrom(*this, first, count);
    return part;
}

GameSequence GameSequence::selection(std::span<const std::size_t> games) const {
    GameSequence chosen;
    for (const std::size_t game : games)
        chosen.appendFrom(*this, game, 1);
    return chosen;
}

GameSequence GameSequence::without(std::span<const std::size_t> games) const {
    GameSequence kept;
    std::size_t next = 0;
    for (const std::size_t game : games) {
        kept.appendFrom(*this, next, game - next);
        next = game + 1;
    }
    kept.appendFrom(*this, next, size() - next);
    return kept;
}

GameSequence GameSequence::unsaved() const {
    GameSequence kept;
    for (const Run& run : runs_) {
        for (std::size_t i = 0; i < run.count && !run.block->stored(); ++i) {
            if (!run.block->record(run.place + i).isUnedited())
                kept.append(run.block, run.place + i, 1);
        }
    }
    return kept;
}

void GameSequence::append(std::shared_ptr<const GameBlock> block, std::size_t place, std::size_t count) {
    if (!runs_.empty() && runs_.back().block == block && runs_.back().place + runs_.back().count == place)
        runs_.back().count += count;
    else if (count > 0)
        runs_.push_back({std::move(block), place, count, size()});
}

void GameSequence::replace(std::size_t first, std::size_t count, const GameSequence& others) {
    GameSequence changed = slice(0, first);
    changed.append(others);
    changed.appendFrom(*this, first + count, size() - first - count);
    *this = std::move(changed);
}

std::vector<GameSequence::Run>::const_iterator GameSequence::runOf(std::size_t game) const {
    return std::prev(std::ranges::upper_bound(runs_, game, {}, &Run::game));
}

void GameSequence::appendFrom(const GameSequence& others, std::size_t first, std::size_t count) {
    assert(&others != this && first + count <= others.size());
    if (count == 0)
        return;
    for (auto run = others.runOf(first); count > 0; ++run) {
        const std::size_t taken = std::min(count, run->game + run->count - first);
        append(run->block, run->place + first - run->game, taken);
        first += taken;
        count -= taken;
    }
}

} // namespace adoube
