#include "engines/engine_probe.h"

#include "engines/built_in_engine.h"
#include "engines/engine_process.h"

namespace adoube {

EngineProbe::~EngineProbe() {
    cancel();
}

void EngineProbe::ask(const EngineSpec& spec, std::chrono::milliseconds patience) {
    cancel();
    deadline_ = std::make_unique<QTimer>();
    deadline_->setSingleShot(true);
    if (spec.isBuiltIn()) {
        connect(deadline_.get(), &QTimer::timeout, this,
                [this] { emit answered(BuiltInEngine::greeting()); });
        deadline_->start(0);
        return;
    }
    connect(deadline_.get(), &QTimer::timeout, this, [this] { fail(EngineFault::Silent); });
    deadline_->start(patience);
    greeting_ = {};
    process_ = new EngineProcess(spec.command, this);
    connect(process_, &EngineProcess::talked, this, &EngineProbe::talked);
    connect(process_, &EngineProcess::lineRead, this, &EngineProbe::hear);
    connect(process_, &EngineProcess::lost, this, &EngineProbe::fail);
    process_->start();
    process_->sendLine("uci");
}

void EngineProbe::cancel() {
    if (deadline_)
        deadline_->stop();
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
