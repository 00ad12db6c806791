#pragma once

#include "search/request.h"
#include "uci/deadline.h"
#include "uci/engine_fault.h"
#include "uci/handshake.h"
#include "uci/option_values.h"

#include <variant>

namespace adoube::uci {

/// The GUI's side of the UCI protocol, as a state machine for one external engine. It has no process and no
/// clock: each call returns the actions that its owner must carry out, in order.
class Client {
public:
    /// Tells the owner to start the engine's process.
    struct Launch {};
    /// Tells the owner to end the engine's process at once.
    struct Kill {};
    /// Tells the owner to write a line to the engine.
    struct Send {
        std::string line;
    };
    /// Tells the owner to replace the current deadline, and to call deadlinePassed() when the new one passes.
    /// None clears it.
    struct SetDeadline {
        std::optional<Deadline> deadline;
    };
    using Fault = EngineFault;
    /// A SearchLine, Move or Fault is a result for the owner to report. It always belongs to the latest
    /// request.
    using Action = std::variant<Launch, Kill, Send, SetDeadline, SearchLine, Move, Fault>;
    using Actions = std::vector<Action>;

    void setTimeouts(Timeouts timeouts) { timeouts_ = timeouts; }
    /// Sets the user's option values, which are sent to each process that starts from now on.
    void setOptions(OptionValues chosen) { chosenOptions_ = std::move(chosen); }
    /// Returns the engine's `id name`, which is empty until the engine has sent it.
    const std::string& engineName() const { return handshake_.name; }
    /// Returns true until the latest process has sent its first search `info` or `bestmove`. It is also true
    /// before any process has been launched.
    bool isLoading() const { return isLoading_; }

    /// Abandons any earlier request, and starts this one as soon as the engine is ready. Launches the engine
    /// if it is not running.
    Actions search(const SearchRequest& request);
    /// Abandons the latest request. No more results are returned for it.
    Actions cancel();
    /// Makes the client send `ucinewgame` before the next search.
    void newGame() { startsNewGame_ = true; }

    /// Handles one line of the engine's output.
    Actions receive(std::string_view line);
    /// Handles the passing of the deadline from the last SetDeadline. That need not be a fault: it may only
    /// end the pause after `go`, or make the client send `stop`.
    Actions deadlinePassed();
    /// Handles a process that could not start, has exited, or must be ended. The fault is returned only if a
    /// request fails with it. After an abandoned search, the waiting request gets a new process instead.
    Actions lost(Fault fault);

private:
    enum class State : std::uint8_t {
        Off,
        Handshake, ///< The client waits for `uciok`.
        Syncing,   ///< The client waits for `readyok`.
        Idle,
        JustStarted, ///< `go` was sent so recently that `stop` could hang the engine.
        Searching,
        Stopping, ///< `stop` was sent, and the client waits for `bestmove`.
    };

    bool owesBestMove() const { return state_ >= State::JustStarted; }
    void enter(State state, std::optional<Deadline> deadline = std::nullopt);
    void send(std::string line) { actions_.emplace_back(Send{std::move(line)}); }
    Actions proceed();
    void awaitSearch();
    void beginWaitingRequest();
    void setOption(std::string_view name, const std::string& value);
    void setNumber(std::string_view name, int number);
    void handleHandshake(std::string_view line);
    void handleInfo(Words words);
    void handleBestMove(Words words);
    void stop();
    void giveUp(Fault fault);

    Timeouts timeouts_;
    State state_ = State::Off;
    Handshake handshake_;
    OptionValues chosenOptions_;
    /// This is the request that has not been sent to the engine yet.
    std::optional<SearchRequest> waiting_;
    /// This is the request that the engine is searching. It is none once that has been abandoned.
    std::optional<SearchRequest> running_;
    /// This says whether a line has been reported for the running request.
    bool hasReportedLine_ = false;
    /// This is the latest score that came without a `pv`. It is reported with the best move if no full line
    /// came.
    std::optional<SearchLine> scoreWithoutPv_;
    /// Loading lasts into the first search, because some engines load their network only at the first `go`.
    bool isLoading_ = true;
    std::string analyseModeInPlay_;
    bool startsNewGame_ = true;
    bool needsSync_ = false;
    Actions actions_;
};

} // namespace adoube::uci
