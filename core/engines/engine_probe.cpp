#include "engines/engine_probe.h"

#include "engines/built_in_engine.h"
#include "engines/engine_process.h"

namespace adoube {

EngineProbe::~EngineProbe() {
    cancel();
}

void EngineProbe::ask(const EngineSpec& spec) {
    cancel();
    if (spec.isBuiltIn()) {
        builtInAnswerTimer_ = std::make_unique<QTimer>();
        builtInAnswerTimer_->setSingleShot(true);
        connect(builtInAnswerTimer_.get(), &QTimer::timeout, this,
                [this] { emit answered(BuiltInEngine::handshake()); });
        builtInAnswerTimer_->start(0);
        return;
    }
    handshake_ = {};
    process_ = new EngineProcess(spec.command, this);
    connect(process_, &EngineProcess::lineExchanged, this, &EngineProbe::lineExchanged);
    connect(process_, &EngineProcess::lineRead, this, &EngineProbe::parseLine);
    connect(process_, &EngineProcess::lost, this, &EngineProbe::fail);
    connect(process_, &EngineProcess::overdue, this, [this] { fail(EngineFault::Silent); });
    process_->start();
    process_->sendLine("uci");
    process_->setDeadline(uci::Deadline::afterSilence(uci::Timeouts().reply));
}

void EngineProbe::cancel() {
    if (builtInAnswerTimer_)
        builtInAnswerTimer_->stop();
    if (!process_)
        return;
    process_->disconnect(this);
    std::exchange(process_, nullptr)->shutDown(std::chrono::milliseconds(500));
}

void EngineProbe::parseLine(const QByteArray& line) {
    handshake_.parseLine(line.toStdString());
    if (!handshake_.isComplete)
        return;
    cancel();
    emit answered(std::exchange(handshake_, {}));
}

void EngineProbe::fail(EngineFault fault) {
    cancel();
    emit failed(fault);
}

} // namespace adoube
