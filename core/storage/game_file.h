#pragma once

#include "rules/expected.h"
#include "storage/detection.h"
#include "storage/file_error.h"
#include "storage/file_stamp.h"
#include "storage/game_record.h"

#include <QByteArray>

#include <stop_token>

/// The functions here block, so the window calls them on a worker thread.
namespace adoube {

/// By default, a new file in UTF-8.
struct GameFile {
    QString path;
    std::vector<GameRecord> games;
    TextEncoding encoding;
    bool hasByteOrderMark = false;
    LineEnd lineEnd = LineEnd::Lf;
    FileStamp stamp;
    bool savesInPlace = true; ///< not so an archive, a book, a list of positions or a resource
};

struct ReadOptions {
    std::optional<TextEncoding> encoding; ///< instead of detecting it
    std::stop_token stop;
};

enum class Overwrite : std::uint8_t { IfUnchanged, Always };

struct SaveOptions {
    Overwrite overwrite = Overwrite::IfUnchanged;
};

/// A blank file has no games; any other without a game is refused.
Expected<GameFile, FileError> readGameFile(const QString& path, const ReadOptions& options = {});
/// Pasted PGN, FEN or descriptive notation; at least one game.
Expected<GameFile, FileError> readGameText(const QString& text);

/// Returns the file with its new path and stamp, and the same records.
Expected<GameFile, FileError> saveGameFile(const GameFile& file, const QString& path,
                                           SaveOptions options = {});
/// Creates the folder and the file if need be. Several processes may append at once.
std::optional<FileError> appendGame(const QString& path, const Game& game);

/// All of a file with its unsaved edits, for recovery after a crash.
QByteArray snapshotOf(const GameFile& file);
/// None if the snapshot is damaged, or of another version.
std::optional<GameFile> restoreSnapshot(const QByteArray& snapshot);

} // namespace adoube
