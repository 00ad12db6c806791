#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"

#include <functional>
#include <memory>

namespace adoube {

using EngineFactory = std::function<std::unique_ptr<Engine>(const EngineSpec&)>;

/// The program need not exist: its engine then reports that it cannot start.
std::unique_ptr<Engine> makeEngine(const EngineSpec& spec);

/// Searches with the chosen engine, and carries on with the built-in one if that fails.
class DependableEngine : public QObject {
    Q_OBJECT

public:
    DependableEngine(EngineSpec spec, EngineFactory factory);

    /// The one at work.
    const EngineSpec& spec() const { return spec_; }
    /// Abandons the search, unless that engine is at work already.
    void choose(const EngineSpec& spec);
    /// Gives the chosen engine another try after a fault, with the search that is under way.
    void restart();
    /// Abandons any earlier search.
    void search(const SearchRequest& request);
    void cancel();

signals:
    void lineFound(const adoube::SearchLine& line);
    void moveChosen(adoube::Move move);
    void replaced(const QString& engineName, adoube::EngineFault fault);

private:
    void switchTo(const EngineSpec& spec);
    void createEngine();

    EngineSpec chosen_;
    EngineSpec spec_;
    EngineFactory factory_;
    std::unique_ptr<Engine> engine_;
    SearchRequest request_;
    std::optional<RequestId> awaited_;
};

} // namespace adoube
