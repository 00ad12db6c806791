#pragma once

#include "settings/engine_registry.h"
#include "workspace/batch_review.h"

#include <QPointer>
#include <QWidget>

class QFrame;

namespace adoube {

/// The strip at the foot of the window that sets up reviews of many games, and shows how far each has got. It
/// takes no room while there are none.
class BatchBar : public QWidget {
    Q_OBJECT

public:
    BatchBar(const EngineRegistry& engines, Settings& settings);

    /// Asks how to review that many games of the file, and calls `start` unless the user cancels. It replaces
    /// any earlier question.
    void ask(const QString& path, std::size_t gameCount,
             const std::function<void(const ReviewSettings&)>& start);
    /// Adds a row for the batch, for as long as that exists.
    void follow(BatchReview& batch);

private:
    /// Adds a row to the strip that holds the card, and returns the row.
    QWidget* addRow(QFrame* card);
    static QString statusOf(const BatchReview& batch);

    const EngineRegistry& engines_;
    Settings& settings_;
    QPointer<QWidget> question_;
};

} // namespace adoube
