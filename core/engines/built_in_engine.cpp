#include "engines/built_in_engine.h"

#include "search/search_thread.h"

namespace adoube {

BuiltInEngine::BuiltInEngine(QObject* parent) : Engine(parent), thread_(std::make_unique<SearchThread>()) {}

BuiltInEngine::~BuiltInEngine() = default;

QString BuiltInEngine::name() const {
    return QStringLiteral("Adoube");
}

uci::Greeting BuiltInEngine::greeting() {
    return {"Adoube", {{"Threads", "spin", "1", 1, 64}, {"Hash", "spin", "32", 1, 16384}}, true};
}

template <typename Report>
void BuiltInEngine::post(RequestId id, Report report) {
    const auto deliver = [this, id, report = std::move(report)] {
        if (present_ == id)
            report();
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

RequestId BuiltInEngine::search(const SearchRequest& request) {
    const RequestId id{++requestCount_};
    present_ = id;
    const auto progress = [this, id](const SearchLine& line) {
        post(id, [this, id, line] { emit lineFound(id, line); });
    };
    const auto finished = [this, id](const SearchResult& result) {
        post(id, [this, id, move = result.move] {
            if (move)
                emit moveChosen(id, *move);
            else
                emit failed(id, EngineFault::UnsupportedPosition);
        });
    };
    const auto number = [this](const uci::Option& option) {
        const auto chosen = chosenOptions_.find(option.name);
        return option.clamped(
            ascii::parseNumber(chosen == chosenOptions_.end() ? option.value : chosen->second).value_or(0));
    };
    const std::vector<uci::Option> options = greeting().options;
    const SearchResources resources{.hash = static_cast<Megabytes>(number(options[1])),
                                    .threads = number(options[0])};
    thread_->start({.request = request, .resources = resources, .progress = progress, .finished = finished});
    return id;
}

void BuiltInEngine::cancel() {
    present_.reset();
    thread_->stop();
}

void BuiltInEngine::newGame() {
    thread_->forget();
}

} // namespace adoube
