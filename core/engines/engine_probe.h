#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"
#include "uci/greeting.h"

#include <QTimer>

namespace adoube {

class EngineProcess;

/// Starts an engine only to hear its name and options.
class EngineProbe : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~EngineProbe() override;

    /// Abandons an earlier question. Ends in answered() or failed(), from the event loop.
    void ask(const EngineSpec& spec);
    void cancel();

signals:
    void answered(const adoube::uci::Greeting& greeting);
    void failed(adoube::EngineFault fault);
    void talked(adoube::Voice voice, const QByteArray& line);

private:
    void hear(const QByteArray& line);
    void fail(EngineFault fault);

    EngineProcess* process_ = nullptr;
    std::unique_ptr<QTimer> builtInsAnswer_;
    uci::Greeting greeting_;
};

} // namespace adoube
