#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"
#include "uci/client.h"

#include <map>

namespace adoube {

class EngineProcess;

/// A UCI program behind the Engine interface. It carries out the actions of a uci::Client on an
/// EngineProcess, which it starts with the first search.
class ExternalEngine : public Engine {
    Q_OBJECT

public:
    explicit ExternalEngine(EngineCommand command, QObject* parent = nullptr);
    ~ExternalEngine() override;

    /// Returns the name that the engine reported, or until then the program's file name.
    QString name() const override;
    RequestId search(const SearchRequest& request) override;
    void cancel() override;
    void newGame() override;

    /// Sets the user's option values, which are sent to each process that starts from now on.
    void setOptions(uci::OptionValues chosen) { client_.setOptions(std::move(chosen)); }
    void setTimeouts(uci::Timeouts timeouts) { client_.setTimeouts(timeouts); }

private:
    void performAll(const uci::Client::Actions& actions);
    void perform(uci::Client::Launch launch);
    void perform(uci::Client::Kill kill);
    void perform(const uci::Client::Send& send);
    void perform(const uci::Client::SetDeadline& action);
    void perform(const SearchLine& line);
    void perform(Move move);
    void perform(EngineFault fault);
    void shutDownProcess(std::chrono::milliseconds grace);

    /// Runs `report` from the event loop, unless the current request has been abandoned by then.
    template <typename Report>
    void post(Report report);

    EngineCommand command_;
    uci::Client client_;
    EngineProcess* process_ = nullptr;
    std::uint32_t requestCount_ = 0;
    std::optional<RequestId> currentRequest_;
    /// These lines wait for the event loop to emit them. The key is SearchLine::place.
    std::map<int, SearchLine> unreportedLines_;
};

} // namespace adoube
