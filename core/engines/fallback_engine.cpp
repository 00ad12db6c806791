#include "engines/fallback_engine.h"

#include "engines/built_in_engine.h"
#include "engines/external_engine.h"

namespace adoube {

std::unique_ptr<Engine> makeEngine(const EngineSpec& spec) {
    return makeSeededEngine(spec, std::nullopt);
}

std::unique_ptr<Engine> makeSeededEngine(const EngineSpec& spec, std::optional<std::uint32_t> seed) {
    const auto configured = [&spec](auto engine) -> std::unique_ptr<Engine> {
        engine->setOptions(spec.options);
        return engine;
    };
    return spec.isBuiltIn() ? configured(std::make_unique<BuiltInEngine>(seed))
                            : configured(std::make_unique<ExternalEngine>(spec.command));
}

FallbackEngine::FallbackEngine(EngineSpec spec, EngineFactory factory)
    : chosen_(std::move(spec)), spec_(chosen_), factory_(std::move(factory)) {
    slowStart_.setSingleShot(true);
    slowStart_.setInterval(std::chrono::seconds(1));
    connect(&slowStart_, &QTimer::timeout, this, [this] { setReadiness(Readiness::Slow); });
}

void FallbackEngine::choose(const EngineSpec& spec) {
    chosen_ = spec;
    switchTo(spec);
}

void FallbackEngine::restart() {
    const bool wasSearching = awaited_.has_value();
    switchTo(chosen_);
    if (wasSearching && !awaited_)
        search(request_);
}

void FallbackEngine::switchTo(const EngineSpec& spec) {
    if (spec == spec_)
        return;
    cancel();
    spec_ = spec;
    // The engine is deleted later, because this may run inside one of its own signals.
    if (Engine* old = engine_.release()) {
        old->disconnect(this);
        old->setParent(this);
        old->deleteLater();
    }
    emit switched();
}

void FallbackEngine::search(const SearchRequest& request) {
    // An engine that was replaced only because of house rules or shatranj is used again for ordinary chess.
    if ((lastFault_ == EngineFault::UnsupportedRules && !request.rules.any()) ||
        (lastFault_ == EngineFault::UnsupportedVariant && !request.history.current().isShatranj()))
        switchTo(chosen_);
    if (!engine_)
        createEngine();
    request_ = request;
    awaited_ = engine_->search(request);
    announceStarting();
}

void FallbackEngine::cancel() {
    if (std::exchange(awaited_, std::nullopt))
        engine_->cancel();
    announceStarting();
}

void FallbackEngine::newGame() {
    if (engine_)
        engine_->newGame();
}

void FallbackEngine::fallBack(EngineFault fault) {
    if (spec_.isBuiltIn()) {
        cancel();
        emit failed(fault);
        return;
    }
    lastFault_ = fault;
    switchTo({});
    search(request_);
    emit replaced(chosen_.name, fault);
}

void FallbackEngine::setReadiness(Readiness readiness) {
    readiness_ = readiness;
    if (readiness == Readiness::Starting)
        slowStart_.start();
    else
        slowStart_.stop();
    announceStarting();
}

void FallbackEngine::announceStarting() {
    const bool isStarting = awaited_ && readiness_ == Readiness::Slow;
    if (std::exchange(isStarting_, isStarting) != isStarting)
        emit startingChanged();
}

void FallbackEngine::createEngine() {
    engine_ = factory_(spec_);
    setReadiness(spec_.isBuiltIn() ? Readiness::Ready : Readiness::Starting);
    connect(engine_.get(), &Engine::started, this, [this] { setReadiness(Readiness::Ready); });
    connect(engine_.get(), &Engine::lineFound, this, [this](RequestId id, const SearchLine& line) {
        if (id == awaited_)
            emit lineFound(line);
    });
    connect(engine_.get(), &Engine::moveChosen, this, [this](RequestId id, Move move) {
        if (id != awaited_)
            return;
        awaited_.reset();
        emit moveChosen(move);
    });
    connect(engine_.get(), &Engine::failed, this, [this](RequestId id, EngineFault fault) {
        if (id == awaited_)
            fallBack(fault);
    });
}

} // namespace adoube
