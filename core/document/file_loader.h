#pragma once

#include "document/document.h"

class QThreadPool;

namespace adoube {

/// Reads a file on the thread pool and opens it in a document. The first games of a large file are shown
/// while the rest is indexed. It is used on the main thread, and the document must outlive it.
class FileLoader : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Idle,
        Waiting,    ///< A file is being read, and the document is unchanged so far.
        Previewing, ///< The document has the first games, and the rest is being read.
    };

    FileLoader(Document& document, IndexCache cache, QThreadPool& pool)
        : document_(document), cache_(std::move(cache)), pool_(pool) {}
    ~FileLoader() override;

    /// Ends in finished() or failed(), unless it is cancelled or another load begins.
    void load(const QString& path, std::size_t gameIndex = 0,
              const std::optional<TextEncoding>& encoding = std::nullopt);
    /// Stops the load. Any previewed games stay in the document, but cannot be saved over the file.
    void cancel();

    Phase phase() const { return phase_; }
    /// The path of the most recent load.
    const QString& path() const { return path_; }
    /// The encoding that the most recent load asked for, if any.
    const std::optional<TextEncoding>& encoding() const { return encoding_; }
    /// The fraction that has been indexed, from 0 to 1. None until indexing has begun.
    std::optional<double> progress() const { return progress_; }

signals:
    /// The document's contents are about to be replaced.
    void replacing();
    void phaseChanged();
    void progressed();
    void finished();
    /// The load was cancelled after the preview, so the document has only the first games.
    void cutShort();
    void failed(const adoube::FileError& error);

private:
    void preview(GameFile first, std::size_t gameIndex);
    void finish(Expected<GameFile, FileError> file, std::size_t gameIndex);
    void enter(Phase phase);

    Document& document_;
    IndexCache cache_;
    QThreadPool& pool_;
    Phase phase_ = Phase::Idle;
    QString path_;
    std::optional<TextEncoding> encoding_;
    std::optional<double> progress_;
    std::size_t previewed_ = 0;
    std::stop_source loading_;
};

} // namespace adoube
