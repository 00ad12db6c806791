#pragma once

#include "study/review_job.h"

#include <deque>

namespace adoube {

/// Reviews many games at once, on all cores. It is used on the main thread.
class ReviewPool : public QObject {
    Q_OBJECT

public:
    struct Task {
        Game game;
        ReviewSettings settings;
    };

    /// Gives the task with that number, or none to skip it.
    using Supply = std::function<std::optional<Task>(std::size_t number)>;

    explicit ReviewPool(EngineFactory factory);

    /// Asks `supply` for each number below `count` in turn, as a core becomes free. It abandons any earlier
    /// work.
    void start(std::size_t count, const EngineSpec& engine, Supply supply);
    /// Abandons the reviews that are under way, and ends their engines. finished() does not follow.
    void cancel();
    bool isRunning() const { return supply_ != nullptr; }

signals:
    /// Reviews may finish out of order.
    void reviewed(std::size_t number, const adoube::Game& game,
                  const std::vector<adoube::PositionEval>& evals);
    void finished();
    /// The named engine failed, and the built-in one is reviewing that game. It is not emitted for a game
    /// that the engine merely cannot play.
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);
    /// The built-in engine failed, and the work has been cancelled.
    void failed(adoube::EngineFault fault);

private:
    struct Worker {
        std::unique_ptr<ReviewJob> job;
        std::size_t number = 0;
    };

    void addWorker();
    /// Gives one task to a free worker. It returns to the event loop between tasks, however many are skipped.
    void handOut();

    EngineFactory factory_;
    std::deque<Worker> workers_;
    std::size_t mostWorkers_ = 1;
    Supply supply_;
    std::size_t count_ = 0;
    std::size_t next_ = 0;
    QTimer due_;
};

} // namespace adoube
