#include "engines/built_in_engine.h"

#include "search/analysis_scale.h"
#include "search/search_thread.h"
#include "uci/server.h"

namespace adoube {
namespace {

/// Returns the size of the hash table for a request. A short analysis cannot fill the size that the user
/// chose, and runs faster with a table that stays in the processor's cache.
Megabytes hashSizeFor(const SearchRequest& request, int chosenMegabytes) {
    constexpr std::uint64_t nodesPerMegabyte = 32'768;
    auto size = static_cast<std::uint64_t>(chosenMegabytes);
    if (request.purpose == Purpose::Analysis && request.limits.nodes)
        size = std::min(size, 1 + *request.limits.nodes / nodesPerMegabyte);
    return static_cast<Megabytes>(size);
}

} // namespace

BuiltInEngine::BuiltInEngine(std::optional<std::uint32_t> seed, QObject* parent)
    : Engine(parent), thread_(std::make_unique<SearchThread>(Scheduling::Batch, seed)) {}

BuiltInEngine::~BuiltInEngine() = default;

QString BuiltInEngine::name() const {
    return QStringLiteral("Adoube");
}

uci::Handshake BuiltInEngine::handshake() {
    std::vector<uci::Option> options = uci::Server::ownOptions();
    std::erase_if(options, [](const uci::Option& option) {
        return uci::isSetForEachSearch(option.name) || option.name == "Move Overhead";
    });
    return {"Adoube", std::move(options), true};
}

template <typename Report>
void BuiltInEngine::post(RequestId id, Report report) {
    const auto deliver = [this, id, report = std::move(report)] {
        if (currentRequest_ == id)
            report();
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

RequestId BuiltInEngine::search(const SearchRequest& request) {
    const RequestId id{++requestCount_};
    currentRequest_ = id;
    const bool isScaled = request.purpose == Purpose::Analysis && !request.history.current().isShatranj();
    const auto progress = [this, id, isScaled](SearchLine line) {
        if (isScaled)
            line.score = onAnalysisScale(line.score);

        post(id, [this, id, line] { emit lineFound(id, line); });
    };
    const auto finished = [this, id, progress](const SearchResult& result) {
        // The line of the move that is played may not have been reported yet.
        std::ranges::for_each(result.lines, progress);
        post(id, [this, id, move = result.move] {
            if (move)
                emit moveChosen(id, *move);
            else
                emit failed(id, EngineFault::UnsupportedPosition);
        });
    };
    uci::Handshake declared = handshake();
    for (const auto& [name, value] : chosenOptions_) {
        if (uci::Option* option = uci::findOption(declared.options, name))
            option->value = value;
    }
    const auto number = [&declared](const char* name) {
        const uci::Option& option = *uci::findOption(declared.options, name);
        return option.clamped(ascii::parseNumber(option.value).value_or(0));
    };
    const SearchResources resources{.hash = hashSizeFor(request, number("Hash")),
                                    .threads = number("Threads"),
                                    .bookFile = uci::findOption(declared.options, "BookFile")->value,
                                    .syzygyPath = uci::findOption(declared.options, "SyzygyPath")->value};
    thread_->start({.request = request, .resources = resources, .progress = progress, .finished = finished});
    return id;
}

void BuiltInEngine::cancel() {
    currentRequest_.reset();
    thread_->stop();
}

void BuiltInEngine::newGame() {
    thread_->clearTables();
}

} // namespace adoube
