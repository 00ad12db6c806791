#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"

#include <QTimer>

#include <functional>
#include <memory>

namespace adoube {

/// Creates the engine for a spec. Tests use it to supply fake engines.
using EngineFactory = std::function<std::unique_ptr<Engine>(const EngineSpec&)>;

/// Creates a BuiltInEngine or an ExternalEngine with the spec's options. It never returns null: if the
/// program is missing, the first search fails with CannotStart.
std::unique_ptr<Engine> makeEngine(const EngineSpec& spec);
/// Works like makeEngine(), but with a seed the built-in engine makes the same random choices in every run.
std::unique_ptr<Engine> makeSeededEngine(const EngineSpec& spec, std::optional<std::uint32_t> seed);

/// Searches with the engine that the user chose, and continues with the built-in engine if that one fails. It
/// owns the engine, which it creates at the first search. Only the latest request is answered, so the signals
/// carry no request id. It is used from one thread, which needs an event loop.
class FallbackEngine : public QObject {
    Q_OBJECT

public:
    FallbackEngine(EngineSpec spec, EngineFactory factory);

    /// Returns the engine in use: the chosen one, or the built-in one after a failure.
    const EngineSpec& spec() const { return spec_; }
    /// Sets the chosen engine. The current search is abandoned, unless that engine is already in use.
    void choose(const EngineSpec& spec);
    /// Switches back to the chosen engine after a failure, and repeats any running search with it.
    void restart();
    /// Starts a search and abandons any earlier one. If the chosen engine was replaced only because it cannot
    /// play shatranj or by house rules, it is used again for a request of ordinary chess.
    void search(const SearchRequest& request);
    void cancel();
    /// Makes the engine clear its hash table and histories before the next search.
    void newGame();

    /// Returns whether a search is waiting for an external engine that has been starting for more than a
    /// second.
    bool isStarting() const { return isStarting_; }
    /// Treats the engine in use as having failed with `fault`: repeats the latest search with the built-in
    /// engine and emits replaced(). If the built-in engine is already in use, emits failed() instead.
    void fallBack(EngineFault fault);

signals:
    void lineFound(const adoube::SearchLine& line);
    void moveChosen(adoube::Move move);
    /// Emitted when the chosen engine, `engineName`, has failed and the built-in engine has taken over.
    void replaced(const QString& engineName, adoube::EngineFault fault);
    /// Emitted when the built-in engine fails, so that the search ends without a move.
    void failed(adoube::EngineFault fault);
    /// Emitted when spec() has changed.
    void switched();
    /// Emitted when isStarting() has changed.
    void startingChanged();

private:
    /// How far the engine has got with loading. Slow means that it is still starting after a second.
    enum class Readiness : std::uint8_t { Starting, Slow, Ready };

    void switchTo(const EngineSpec& spec);
    void createEngine();
    void setReadiness(Readiness readiness);
    void announceStarting();

    EngineSpec chosen_;
    EngineSpec spec_;
    EngineFactory factory_;
    std::unique_ptr<Engine> engine_;
    SearchRequest request_;
    std::optional<RequestId> awaited_;
    std::optional<EngineFault> lastFault_;
    Readiness readiness_ = Readiness::Ready;
    QTimer slowStart_;
    bool isStarting_ = false;
};

} // namespace adoube
