#pragma once

#include "rules/expected.h"
#include "storage/detection.h"
#include "storage/file_error.h"
#include "storage/file_stamp.h"
#include "storage/game_sequence.h"
#include "storage/index_cache.h"

#include <QByteArray>

#include <functional>
#include <stop_token>

/// The functions here block, so the window calls them on a worker thread.
namespace adoube {

/// By default, a new file in UTF-8.
struct GameFile {
    QString path;
    GameSequence games;
    TextEncoding encoding;
    bool hasByteOrderMark = false;
    LineEnd lineEnd = LineEnd::Lf;
    FileStamp stamp;
    bool savesInPlace = true; ///< not so an archive, a book, a list of positions or a resource
    std::optional<TextEncoding> chosenEncoding;  ///< if it was read with one
    GameSequence onDisk;                         ///< of an indexed file, as it was last read or written
    std::optional<TextEncoding> guessedEncoding; ///< the code page, if reading it took a guess
    std::optional<FileError> damage;             ///< of an archive, whose whole games were read all the same
};

struct ReadOptions {
    std::optional<TextEncoding> encoding; ///< instead of detecting it
    std::stop_token stop;
    /// With a cache, a large file is indexed and left on the disk. Any other is held in memory.
    std::optional<IndexCache> cache;
    /// A file whose index may know most of this one's games.
    QString forerunner;
    /// These are called during indexing, on any thread: with the share that is done, and with the first
    /// games.
    std::function<void(double)> progress;
    std::function<void(const GameFile&)> preview;
};

enum class Overwrite : std::uint8_t { IfUnchanged, Always };

struct SaveOptions {
    Overwrite overwrite = Overwrite::IfUnchanged;
    /// For bringing the index of an indexed file up to date.
    std::optional<IndexCache> cache;
};

/// A blank file has no games; any other without a game is refused.
Expected<GameFile, FileError> readGameFile(const QString& path, const ReadOptions& options = {});
/// Pasted PGN, FEN or descriptive notation; at least one game.
Expected<GameFile, FileError> readGameText(const QString& text);

/// Returns the file with its new path and stamp. Its games are the same, but may now be read from the new
/// file.
Expected<GameFile, FileError> saveGameFile(const GameFile& file, const QString& path,
                                           const SaveOptions& options = {});
/// Creates the folder and the file if need be. Several processes may append at once.
std::optional<FileError> appendGame(const QString& path, const Game& game);

} // namespace adoube
