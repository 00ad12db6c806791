#include "controllers/appraiser.h"

#include "insight/review.h"

namespace adoube {

Appraiser::Appraiser(EngineFactory factory) : engine_({}, std::move(factory)) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Appraiser::proceed);
    connect(&engine_, &DependableEngine::lineFound, this,
            [this](const SearchLine& line) { latest_ = {line.score, line.moves}; });
    connect(&engine_, &DependableEngine::moveChosen, this, [this](Move move) {
        if (latest_.line.empty() || latest_.line.front() != move)
            latest_.line = {move};
        appraisals_.push_back(latest_);
        proceed();
    });
    connect(&engine_, &DependableEngine::replaced, this, [this](const QString& name, EngineFault fault) {
        start(game_, nodes_, effort_);
        emit engineReplaced(name, fault);
    });
}

void Appraiser::setEngine(const EngineSpec& spec) {
    cancel();
    engine_.choose(spec);
}

void Appraiser::start(const Game& game, std::vector<NodeId> nodes, Effort effort) {
    engine_.cancel();
    game_ = game;
    nodes_ = std::move(nodes);
    effort_ = effort;
    appraisals_.clear();
    latest_ = {};
    due_.start(0);
}

void Appraiser::cancel() {
    due_.stop();
    engine_.cancel();
}

void Appraiser::proceed() {
    while (appraisals_.size() < nodes_.size()) {
        const NodeId id = nodes_[appraisals_.size()];
        if (const auto score = finalScore(game_, id)) {
            appraisals_.push_back(latest_ = {*score, {}});
            continue;
        }
        // The last score stands in if an engine plays a forced move without giving one.
        latest_.line.clear();
        const auto nodes = static_cast<std::uint64_t>(effort_);
        SearchLimits limits{.nodes = nodes};
        // Some engines ignore a number of nodes.
        if (!engine_.spec().isBuiltIn())
            limits.moveTime = std::chrono::milliseconds(50 + nodes / 100);
        engine_.search({.history = game_.history(id), .variant = game_.variant(), .limits = limits});
        emit progressed(static_cast<int>(appraisals_.size()), static_cast<int>(nodes_.size()));
        return;
    }
    emit finished(std::exchange(appraisals_, {}));
}

} // namespace adoube
