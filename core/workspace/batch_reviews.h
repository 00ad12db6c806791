#pragma once

#include "workspace/batch_review.h"

namespace adoube {

/// All the batches of a window. It keeps their journals in one folder, from which it brings them back after a
/// restart. The main window owns it, on the main thread.
class BatchReviews : public QObject {
    Q_OBJECT

public:
    BatchReviews(QString folder, BatchServices services)
        : folder_(std::move(folder)), services_(std::move(services)) {}

    /// Takes over the journals that no running program has. Their batches stay paused.
    void restore();
    /// Starts reviewing these games, which the file must have on disk.
    void start(const QString& path, const GameSequence& games, const ReviewSettings& settings);

signals:
    /// The batch is deleted once it has ended.
    void added(adoube::BatchReview* batch);
    /// A journal could not be started.
    void failed(const adoube::FileError& error);

private:
    BatchReview* adopt(std::unique_ptr<ReviewJournal> journal);

    QString folder_;
    BatchServices services_;
};

} // namespace adoube
