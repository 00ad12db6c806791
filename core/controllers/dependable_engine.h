#pragma once

#include "engines/engine.h"

#include <functional>
#include <memory>

namespace adoube {

enum class EngineKind : std::uint8_t { BuiltIn, Stockfish };

using EngineFactory = std::function<std::unique_ptr<Engine>(EngineKind)>;

/// Stockfish need not be installed: its engine then reports that it cannot start.
std::unique_ptr<Engine> makeEngine(EngineKind kind);

/// Searches with the chosen engine, and carries on with the built-in one if that fails.
class DependableEngine : public QObject {
    Q_OBJECT

public:
    DependableEngine(EngineKind kind, EngineFactory factory);

    EngineKind kind() const { return kind_; }
    void setKind(EngineKind kind);
    /// Abandons any earlier search.
    void search(const SearchRequest& request);
    void cancel();

signals:
    void lineFound(const adoube::SearchLine& line);
    void moveChosen(adoube::Move move);
    void replaced(const QString& engineName, adoube::EngineFault fault);

private:
    void createEngine();

    EngineKind kind_;
    EngineFactory factory_;
    std::unique_ptr<Engine> engine_;
    SearchRequest request_;
    std::optional<RequestId> awaited_;
};

} // namespace adoube
