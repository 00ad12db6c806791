#include "engines/external_engine.h"

#include "engines/engine_process.h"

#include <QFileInfo>

namespace adoube {

ExternalEngine::ExternalEngine(EngineCommand command, QObject* parent)
    : Engine(parent), command_(std::move(command)) {}

ExternalEngine::~ExternalEngine() {
    shutDownProcess(std::chrono::milliseconds(500));
}

QString ExternalEngine::name() const {
    const std::string& given = client_.engineName();
    return given.empty() ? QFileInfo(command_.program).fileName() : QString::fromStdString(given);
}

RequestId ExternalEngine::search(const SearchRequest& request) {
    currentRequest_ = RequestId{++requestCount_};
    unreportedLines_.clear();
    performAll(client_.search(request));
    return *currentRequest_;
}

void ExternalEngine::cancel() {
    currentRequest_.reset();
    performAll(client_.cancel());
}

void ExternalEngine::newGame() {
    client_.newGame();
}

template <typename Report>
void ExternalEngine::post(Report report) {
    const auto deliver = [this, id = *currentRequest_, report] {
        if (currentRequest_ == id)
            report(id);
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

void ExternalEngine::performAll(const uci::Client::Actions& actions) {
    for (const uci::Client::Action& action : actions)
        std::visit([this](const auto& step) { this->perform(step); }, action);
}

void ExternalEngine::perform(uci::Client::Launch /*launch*/) {
    process_ = new EngineProcess(command_, this);
    connect(process_, &EngineProcess::lineRead, this, [this](const QByteArray& line) {
        const bool wasLoading = client_.isLoading();
        performAll(client_.receive(line.toStdString()));
        if (wasLoading && !client_.isLoading())
            emit started();
    });
    connect(process_, &EngineProcess::lineExchanged, this, &Engine::lineExchanged);
    connect(process_, &EngineProcess::lost, this,
            [this](EngineFault fault) { performAll(client_.lost(fault)); });
    connect(process_, &EngineProcess::overdue, this, [this] { performAll(client_.deadlinePassed()); });
    process_->start();
}

void ExternalEngine::perform(uci::Client::Kill /*kill*/) {
    shutDownProcess({});
}

void ExternalEngine::perform(const uci::Client::Send& send) {
    process_->sendLine(send.line);
}

void ExternalEngine::perform(const uci::Client::SetDeadline& action) {
    if (process_)
        process_->setDeadline(action.deadline);
}

void ExternalEngine::perform(const SearchLine& line) {
    // When several lines arrive together, only the last for each MultiPV place is reported, so that a fast
    // engine cannot overload the window.
    if (unreportedLines_.insert_or_assign(line.place, line).second)
        post([this, place = line.place](RequestId id) {
            emit lineFound(id, unreportedLines_.extract(place).mapped());
        });
}

void ExternalEngine::perform(Move move) {
    post([this, move](RequestId id) { emit moveChosen(id, move); });
}

void ExternalEngine::perform(EngineFault fault) {
    post([this, fault](RequestId id) { emit failed(id, fault); });
}

void ExternalEngine::shutDownProcess(std::chrono::milliseconds grace) {
    if (!process_)
        return;
    process_->disconnect(this);
    std::exchange(process_, nullptr)->shutDown(grace);
}

} // namespace adoube
