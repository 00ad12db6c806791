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
        builtInsAnswer_ = std::make_unique<QTimer>();
        builtInsAnswer_->setSingleShot(true);
        connect(builtInsAnswer_.get(), &QTimer::timeout, this,
                [this] { emit answered(BuiltInEngine::greeting()); });
        builtInsAnswer_->start(0);
        return;
    }
    greeting_ = {};
    process_ = new EngineProcess(spec.command, this);
    connect(process_, &EngineProcess::talked, this, &EngineProbe::talked);
    connect(process_, &EngineProcess::lineRead, this, &EngineProbe::hear);
    connect(process_, &EngineProcess::lost, this, &EngineProbe::fail);
    connect(process_, &EngineProcess::overdue, this, [this] { fail(EngineFault::Silent); });
    process_->start();
    process_->sendLine("uci");
    process_->setDeadline(uci::Deadline::afterSilence(uci::Patience().reply));
}

void EngineProbe::cancel() {
    if (builtInsAnswer_)
        builtInsAnswer_->stop();
    if (!process_)
        return;
    process_->disconnect(this);
    std::exchange(process_, nullptr)->dismiss(std::chrono::milliseconds(500));
}

void EngineProbe::hear(const QByteArray& line) {
    greeting_.hear(line.toStdString());
    if (!greeting_.isComplete)
        return;
    cancel();
    emit answered(std::exchange(greeting_, {}));
}

void EngineProbe::fail(EngineFault fault) {
    cancel();
    emit failed(fault);
}

} // namespace adoube
