#include "controllers/dependable_engine.h"

#include "engines/built_in_engine.h"
#include "engines/engine_finder.h"
#include "engines/external_engine.h"

namespace adoube {

std::unique_ptr<Engine> makeEngine(EngineKind kind) {
    if (kind == EngineKind::Stockfish)
        return std::make_unique<ExternalEngine>(
            findStockfish().value_or(EngineCommand{.program = "stockfish"}));
    return std::make_unique<BuiltInEngine>();
}

DependableEngine::DependableEngine(EngineKind kind, EngineFactory factory)
    : kind_(kind), factory_(std::move(factory)) {}

void DependableEngine::setKind(EngineKind kind) {
    if (kind == kind_)
        return;
    cancel();
    kind_ = kind;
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
    engine_ = factory_(kind_);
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
        if (id != awaited_ || kind_ == EngineKind::BuiltIn)
            return;
        const QString name = engine_->name();
        setKind(EngineKind::BuiltIn);
        search(request_);
        emit replaced(name, fault);
    });
}

} // namespace adoube
