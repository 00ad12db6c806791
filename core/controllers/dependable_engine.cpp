#include "controllers/dependable_engine.h"

#include "engines/built_in_engine.h"
#include "engines/external_engine.h"

namespace adoube {

std::unique_ptr<Engine> makeEngine(const EngineSpec& spec) {
    const auto configured = [&spec](auto engine) -> std::unique_ptr<Engine> {
        engine->setOptions(spec.options);
        return engine;
    };
    return spec.isBuiltIn() ? configured(std::make_unique<BuiltInEngine>())
                            : configured(std::make_unique<ExternalEngine>(spec.command));
}

DependableEngine::DependableEngine(EngineSpec spec, EngineFactory factory)
    : chosen_(std::move(spec)), spec_(chosen_), factory_(std::move(factory)) {}

void DependableEngine::choose(const EngineSpec& spec) {
    chosen_ = spec;
    switchTo(spec);
}

void DependableEngine::restart() {
    const bool wasSearching = awaited_.has_value();
    switchTo(chosen_);
    if (wasSearching && !awaited_)
        search(request_);
}

void DependableEngine::switchTo(const EngineSpec& spec) {
    if (spec == spec_)
        return;
    cancel();
    spec_ = spec;
    // This may run inside one of the engine's own signals.
    if (Engine* old = engine_.release()) {
        old->disconnect(this);
        old->setParent(this);
        old->deleteLater();
    }
}

void DependableEngine::search(const SearchRequest& request) {
    if (!engine_)
        createEngine();
    request_ = request;
    awaited_ = engine_->search(request);
}

void DependableEngine::cancel() {
    if (std::exchange(awaited_, std::nullopt))
        engine_->cancel();
}

void DependableEngine::createEngine() {
    engine_ = factory_(spec_);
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
        if (id != awaited_ || spec_.isBuiltIn())
            return;
        switchTo({});
        search(request_);
        emit replaced(chosen_.name, fault);
    });
}

} // namespace adoube
