#pragma once

#include "document/document.h"

class QThreadPool;

namespace adoube {

/// Reads a file into a document in the background. Of a large file, the first games come at once.
class FileLoader : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Idle,
        Waiting,    ///< the document is as it was
        Previewing, ///< it has the first games
    };

    FileLoader(Document& document, IndexCache cache, QThreadPool& pool)
        : document_(document), cache_(std::move(cache)), pool_(pool) {}
    ~FileLoader() override;

    /// Ends in finished() or failed(), unless it is cancelled or another load begins.
    void load(const QString& path, std::size_t gameIndex = 0,
              const std::optional<TextEncoding>& encoding = std::nullopt);
    /// What has been shown stays, but cannot be saved over the file.
    void cancel();

    Phase phase() const { return phase_; }
    /// Of the last load.
    const QString& path() const { return path_; }
    /// From 0 to 1; none until indexing has begun.
    std::optional<double> progress() const { return progress_; }

signals:
    /// The document is about to get other contents.
    void replacing();
    void phaseChanged();
    void progressed();
    void finished();
    /// After the first games were shown.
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
    std::optional<double> progress_;
    std::size_t previewed_ = 0;
    std::stop_source loading_;
};

} // namespace adoube
