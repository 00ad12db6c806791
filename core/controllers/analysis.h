#pragma once

#include "controllers/dependable_engine.h"
#include "controllers/document.h"

namespace adoube {

/// Keeps an engine thinking about the position at a document's cursor.
class Analysis : public QObject {
    Q_OBJECT

public:
    Analysis(const Document& document, EngineFactory factory);

    bool isOn() const { return on_; }
    void setOn(bool on);
    EngineKind engineKind() const { return engine_.kind(); }
    void setEngineKind(EngineKind kind);

    /// For the position at the cursor; none before the engine's first word, and in a finished position.
    const std::optional<SearchLine>& bestLine() const { return bestLine_; }

signals:
    void switched();
    /// The engine or its line changed.
    void changed();
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    void restart();

    const Document& document_;
    DependableEngine engine_;
    bool on_ = false;
    Position analysed_;
    std::optional<SearchLine> bestLine_;
};

} // namespace adoube
