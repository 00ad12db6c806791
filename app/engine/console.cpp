#include "engine/console.h"

#include <istream>
#include <ostream>

namespace adoube {

void UciConsole::run(std::istream& input) {
    for (;;) {
        std::string line;
        if (!std::getline(input, line))
            line = "quit";
        std::unique_lock lock(mutex_);
        performAll(server_.receive(line));
        if (server_.isQuitting()) {
            searchEnded_.wait(lock, [this] { return !server_.owesBestMove(); });
            return;
        }
    }
}

void UciConsole::performAll(const uci::Server::Actions& actions) {
    for (const uci::Server::Action& action : actions)
        std::visit([this](const auto& step) { this->perform(step); }, action);
}

void UciConsole::perform(const uci::Server::Send& send) {
    output_ << send.line << '\n' << std::flush;
}

void UciConsole::perform(const uci::Server::Start& start) {
    const auto progress = [this](const SearchLine& line) {
        const std::scoped_lock lock(mutex_);
        performAll(server_.lineFound(line));
    };
    const auto finished = [this](const SearchResult& result) {
        const std::scoped_lock lock(mutex_);
        performAll(server_.searchFinished(result));
        searchEnded_.notify_one();
    };
    thread_.start({start.request, start.resources, progress, finished});
}

void UciConsole::perform(uci::Server::Stop /*stop*/) {
    thread_.stop();
}

void UciConsole::perform(uci::Server::ClearTables /*forget*/) {
    thread_.clearTables();
}

} // namespace adoube
