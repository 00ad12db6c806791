#pragma once

#include "search/search_thread.h"
#include "uci/server.h"

#include <iosfwd>

namespace adoube {

/// Joins the protocol to two streams and a search thread, so that input is read during a search.
class UciConsole {
public:
    explicit UciConsole(std::ostream& output) : output_(output) {}

    /// Returns after `quit` or the end of input, once every `go` has had its answer.
    void run(std::istream& input);

private:
    void performAll(const uci::Server::Actions& actions);
    void perform(const uci::Server::Say& say);
    void perform(const uci::Server::Start& start);
    void perform(uci::Server::Stop stop);
    void perform(uci::Server::Forget forget);

    std::ostream& output_;
    std::mutex mutex_; ///< guards the server and the output
    std::condition_variable searchEnded_;
    uci::Server server_;
    SearchThread thread_;
};

} // namespace adoube
