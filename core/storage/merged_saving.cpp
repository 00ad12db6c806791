#include "storage/merged_saving.h"

#include "pgn/writer.h"
#include "storage/file_bytes.h"

#include <unordered_map>

namespace adoube {
namespace {

/// A try is repeated only if another write came between reading the file and saving it.
constexpr int mostMergeTries = 5;

Digest identityOf(const IndexedGame& game) {
    std::string text = std::to_string(static_cast<std::uint64_t>(game.start().position.key()));
    for (const Field field : allFields)
        text.append(game.text(field) == "?" ? "" : game.text(field)).push_back('\n');
    for (const Move move : game.moves())
        text.append(std::to_string(move.bits())).push_back(' ');
    return digestOf(text);
}

/// The index of the game after the last known one on the disk. If none is recognised, they are taken to have
/// been changed in their places.
std::size_t firstAddedGame(const GameSequence& disk, const GameSequence& known) {
    // Copies are counted, since the very same game may have been played again.
    std::unordered_map<Digest, int> copies;
    for (const Digest identity : identitiesOf(known))
        ++copies[identity];
    // A game whose edits were recovered after a crash is still on disk in its unedited form.
    for (const GameRecord& record : known.unsaved()) {
        if (record.source())
            copies.try_emplace(identitiesOf({GameRecord(*record.source())}).front(), 1);
    }
    const std::vector<Digest> onDisk = identitiesOf(disk);
    std::size_t first = std::min(known.size(), onDisk.size());
    for (std::size_t game = 0; game < onDisk.size(); ++game) {
        if (copies[onDisk[game]]-- > 0)
            first = game + 1;
    }
    return first;
}

/// Line ends are left out, since adding a game may add some to the game before it.
std::optional<Digest> digestWithoutLineEnds(const GameSequence& games) {
    Digester digester;
    const auto error = writeBytesOf({.games = games}, [&](std::string_view bytes) {
        std::string kept(bytes);
        std::erase_if(kept, [](char byte) { return byte == '\r' || byte == '\n'; });
        digester.add(kept);
        return true;
    });
    return error ? std::nullopt : std::optional(digester.digest());
}

bool haveSameText(const GameSequence& some, const GameSequence& others) {
    const auto digest = digestWithoutLineEnds(some);
    return digest && digest == digestWithoutLineEnds(others);
}

std::optional<std::size_t> lastCopyOf(const Game& game, const GameSequence& games) {
    const std::string text = writeGame(game);
    const Digest identity = identitiesOf({GameRecord(parseGame(text).game)}).front();
    const std::vector<Digest> identities = identitiesOf(games);
    for (std::size_t end = games.size(); end > 0; --end) {
        if (identities[end - 1] == identity && writeGame(games[end - 1].game()) == text)
            return end - 1;
    }
    return std::nullopt;
}

std::optional<FileError> saveUnattended(GameFile file, const GameSequence& known,
                                        const std::optional<IndexCache>& cache) {
    auto saved = saveKeepingAddedGames(file, known, file.path, {.cache = cache});

    // The user cannot be asked about the encoding here, and UTF-8 holds any text.
    if (!saved && saved.error().fault == FileFault::Unencodable) {
        file.encoding = TextEncoding::utf8();
        saved = saveKeepingAddedGames(file, known, file.path, {.cache = cache});
    }
    return saved ? std::nullopt : std::optional(saved.error());
}

} // namespace

std::vector<Digest> identitiesOf(const GameSequence& games) {
    std::vector<Digest> identities;
    for (const GameSequence::Run& run : games.runs()) {
        for (std::size_t place = run.place; place < run.place + run.count; ++place)
            identities.push_back(identityOf(IndexedGame(run.block->index(), place)));
    }
    return identities;
}

Expected<SavedFile, FileError> saveKeepingAddedGames(GameFile file, const GameSequence& known,
                                                     const QString& path, const SaveOptions& options) {
    const GameSequence own = file.games;
    const bool mayOverwrite = options.overwrite == Overwrite::Always;
    auto saved = saveGameFile(file, path, {Overwrite::IfUnchanged, options.cache});
    for (int tries = 0; tries < mostMergeTries && !saved && saved.error().fault == FileFault::ChangedOnDisk;
         ++tries) {
        const auto disk = readGameFile(path, {.encoding = file.chosenEncoding, .cache = options.cache});
        file.games = own;
        if (!disk) {
            saved = saveGameFile(file, path, options);
            break;
        }
        const std::size_t first = firstAddedGame(disk->games, known);
        if (!mayOverwrite && !haveSameText(disk->games.slice(0, first), known))
            break;
        file.games.append(disk->games.slice(first, disk->games.size() - first));
        file.stamp = disk->stamp;
        saved = saveGameFile(file, path, {Overwrite::IfUnchanged, options.cache});
    }
    if (!saved)
        return saved.error();
    return SavedFile{std::move(*saved), file.games.size() - own.size()};
}

std::optional<FileError> changeGames(const QString& path, const std::set<Digest>& identities,
                                     const std::function<void(Digest, Game&)>& change,
                                     const std::optional<IndexCache>& cache) {
    std::optional<FileError> error;
    for (int tries = 0;
         tries == 0 || (tries < mostMergeTries && error && error->fault == FileFault::ChangedOnDisk);
         ++tries) {
        auto file = readGameFile(path, {.cache = cache});
        if (!file)
            return file.error();
        const GameSequence known = file->games;
        for (std::size_t index = 0; const Digest identity : identitiesOf(known)) {
            if (identities.contains(identity) && known[index].isPlayable()) {
                const GameRecord record = known[index];
                Game game = record.game();
                change(identity, game);
                file->games.replace(index, 1, {record.edited(std::move(game))});
            }
            ++index;
        }
        error = saveUnattended(*file, known, cache);
    }
    return error;
}

std::optional<FileError> replaceGame(const QString& path, const Game& original, const Game& edited,
                                     const std::optional<IndexCache>& cache) {
    auto file = readGameFile(path, {.cache = cache});
    const auto index = file ? lastCopyOf(original, file->games) : std::nullopt;
    if (!index)
        return appendGame(path, edited);
    const GameSequence known = file->games;
    file->games.replace(*index, 1, {known[*index].edited(edited)});
    return saveUnattended(*file, known, cache);
}

} // namespace adoube
