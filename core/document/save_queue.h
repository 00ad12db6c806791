#pragma once

#include "storage/file_error.h"

#include <QObject>

#include <deque>
#include <functional>

namespace adoube {

/// Runs the saves of one document in order, and answers every request exactly once. A failed save does not
/// stop those that follow it. It is used on the main thread only.
class SaveQueue : public QObject {
    Q_OBJECT

public:
    /// Receives the error of a save, or none if it succeeded.
    using Report = std::function<void(const std::optional<FileError>&)>;
    /// Starts a save, and calls the report once when it has ended.
    using Save = std::function<void(Report)>;

    /// Queues a save. `done` is called once with its outcome.
    void add(Save save, Report done);
    bool isEmpty() const { return requests_.empty(); }

    /// While the queue is held, no further save starts.
    void hold() { isHeld_ = true; }
    void resume();
    /// Answers every save that has not started with this error.
    void refuseWaiting(const FileError& error);

signals:
    /// One of these two is emitted after each request's `done` has been called.
    void succeeded();
    void failed();

private:
    struct Request {
        Save save;
        Report done;
    };

    void startNext();
    void answer(const Report& done, const std::optional<FileError>& error);

    std::deque<Request> requests_;
    bool isWriting_ = false; ///< The first request has started.
    bool isHeld_ = false;
};

} // namespace adoube
