#pragma once

#include "search/search_thread.h"
#include "uci/server.h"

#include <iosfwd>

namespace adoube {

/// Runs the built-in engine as a UCI program, by connecting a uci::Server to two streams and a SearchThread.
/// Commands are read on the thread that calls run(), so they are handled during a search. Output is written
/// from both threads.
class UciConsole {
public:
    explicit UciConsole(std::ostream& output) : output_(output) {}

    /// Handles commands until `quit` or the end of input. Returns once every `go` has had its `bestmove`.
    void run(std::istream& input);

private:
    void performAll(const uci::Server::Actions& actions);
    void perform(const uci::Server::Send& send);
    void perform(const uci::Server::Start& start);
    void perform(uci::Server::Stop stop);
    void perform(uci::Server::ClearTables clearTables);

    std::ostream& output_;
    /// This mutex guards `server_` and `output_`.
    std::mutex mutex_;
    std::condition_variable searchEnded_;
    uci::Server server_;
    SearchThread thread_;
};

} // namespace adoube
