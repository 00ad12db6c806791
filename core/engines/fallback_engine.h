#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"

#include <QTimer>

#include <functional>
#include <memory>

namespace adoube {

using EngineFactory = std::function<std::unique_ptr<Engine>(const EngineSpec&)>;

/// The program need not exist: its engine then reports that it cannot start.
std::unique_ptr<Engine> makeEngine(const EngineSpec& spec);
/// The same, but with a seed the built-in engine makes the same random choices in every run.
std::unique_ptr<Engine> makeSeededEngine(const EngineSpec& spec, std::optional<std::uint32_t> seed);

/// Searches with the chosen engine, and carries on with the built-in one if that fails.
class FallbackEngine : public QObject {
    Q_OBJECT

public:
    FallbackEngine(EngineSpec spec, EngineFactory factory);

    /// The one at work.
    const EngineSpec& spec() const { return spec_; }
    /// Abandons the search, unless that engine is at work already.
    void choose(const EngineSpec& spec);
    /// Gives the chosen engine another try after a fault, with the search that is under way.
    void restart();
    /// Abandons any earlier search.
    void search(const SearchRequest& request);
    void cancel();
    /// Has the engine forget what earlier searches learnt.
    void newGame();

    /// Whether a search waits for an outside engine that has been starting for a noticeable time.
    bool isStarting() const { return isStarting_; }
    /// Hands the latest search to the built-in engine. If that is the one at work, it has failed.
    void dismiss(EngineFault fault);

signals:
    void lineFound(const adoube::SearchLine& line);
    void moveChosen(adoube::Move move);
    void replaced(const QString& engineName, adoube::EngineFault fault);
    /// The built-in engine has failed too, so the search ends without a move.
    void failed(adoube::EngineFault fault);
    /// spec() has changed.
    void switched();
    void startingChanged();

private:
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
