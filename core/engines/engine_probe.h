#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"
#include "uci/handshake.h"

#include <QTimer>

namespace adoube {

class EngineProcess;

/// Starts an engine only to read its name and options, and then shuts it down. No call blocks.
class EngineProbe : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~EngineProbe() override;

    /// Starts probing and abandons any earlier probe. The event loop later delivers either answered() or
    /// failed().
    void ask(const EngineSpec& spec);
    /// Abandons the probe. Neither answered() nor failed() is emitted for it.
    void cancel();

signals:
    void answered(const adoube::uci::Handshake& handshake);
    void failed(adoube::EngineFault fault);
    /// Reports each line to or from the engine, for the log.
    void lineExchanged(adoube::EngineStream stream, const QByteArray& line);

private:
    void parseLine(const QByteArray& line);
    void fail(EngineFault fault);

    EngineProcess* process_ = nullptr;
    std::unique_ptr<QTimer> builtInAnswerTimer_;
    uci::Handshake handshake_;
};

} // namespace adoube
