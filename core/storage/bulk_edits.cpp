#include "storage/bulk_edits.h"

#include "game/tree_edits.h"
#include "library/query.h"
#include "notation/ascii.h"

#include <map>

namespace adoube {
namespace {

/// The games, with some replaced and others left out. An entry without a record leaves its game out.
GameSequence withReplacements(const GameSequence& games,
                              const std::map<std::size_t, std::optional<GameRecord>>& replacements) {
    GameSequence result;
    std::vector<GameRecord> run;
    std::size_t next = 0;
    const auto keepUpTo = [&](std::size_t end) {
        // Neighbouring records share a block, which saves memory.
        if (end > next || end == games.size()) {
            result.append(GameSequence(std::exchange(run, {})));
            result.append(games.slice(next, end - next));
        }
    };
    for (const auto& [number, record] : replacements) {
        keepUpTo(number);
        if (record)
            run.push_back(*record);
        next = number + 1;
    }
    keepUpTo(games.size());
    return result;
}

std::optional<GameRecord> editedIfChanged(const GameRecord& record, const Game& original, Game game) {
    return game.tags() == original.tags() && game.sameTree(original)
               ? std::nullopt
               : std::optional(record.edited(std::move(game)));
}

void absorb(Game& kept, const Game& copy) {
    copyMoves(copy, NodeId::Root, kept, NodeId::Root);
    addComment(kept.notes(NodeId::Root).after, copy.notes(NodeId::Root).after);
    for (const Tag& tag : copy.tags()) {
        if (!kept.tags().contains(tag.name))
            kept.tags().set(tag.name, tag.value);
    }
}

} // namespace

GameSequence withChanges(const GameSequence& games, const std::vector<std::size_t>& numbers,
                         const std::function<void(Game&)>& change) {
    std::map<std::size_t, std::optional<GameRecord>> replacements;
    for (const std::size_t number : numbers) {
        const GameRecord record = games[number];
        // Writing a game again would drop whatever could not be read.
        if (!record.isPlayable() || !record.problems().empty())
            continue;
        const Game original = record.game();
        Game game = original;
        change(game);
        if (auto edited = editedIfChanged(record, original, std::move(game)))
            replacements[number] = std::move(edited);
    }
    return withReplacements(games, replacements);
}

GameCopy copyOf(const GameRecord& record) {
    GameCopy copy{record.game()};
    if (const GameSource* source = record.source())
        copy.textAround.append(ascii::trimmed(source->section.before))
            .append(ascii::trimmed(source->section.after));
    return copy;
}

GameSequence withoutDuplicates(const GameSequence& games) {
    const CollectionIndex index = games.collectionIndex();
    const Duplicates duplicates = findDuplicates(index, search(index, {}));
    const SpareCopies copies =
        findSpareCopies(index, duplicates, [&games](std::size_t game) { return copyOf(games[game]); });
    std::map<std::size_t, std::optional<GameRecord>> replacements;
    for (std::span left(copies.games); const Hits& group : duplicates.groups) {
        const GameRecord best = games[left.front().game];
        const GameCopy original = copyOf(best);
        Game merged = original.game;
        for (const Hit other : left.subspan(1, group.size() - 1)) {
            const GameCopy copy = copyOf(games[other.game]);
            absorb(merged, copy.game);
            if (original.textAround.find(copy.textAround) != std::string::npos)
                replacements[other.game] = std::nullopt;
        }
        if (auto edited = editedIfChanged(best, original.game, std::move(merged)))
            replacements[left.front().game] = std::move(edited);
        left = left.subspan(group.size());
    }
    return withReplacements(games, replacements);
}

} // namespace adoube
