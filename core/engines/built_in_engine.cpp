#include "engines/built_in_engine.h"

#include "search/search_thread.h"

namespace adoube {

BuiltInEngine::BuiltInEngine(QObject* parent) : Engine(parent), thread_(std::make_unique<SearchThread>()) {}

BuiltInEngine::~BuiltInEngine() = default;

QString BuiltInEngine::name() const {
    return QStringLiteral("Adoube");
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
    thread_->start({.request = request, .progress = progress, .finished = finished});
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
