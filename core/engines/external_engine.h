#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"
#include "uci/client.h"

#include <map>

namespace adoube {

class EngineProcess;

/// A UCI program, which starts with the first search.
class ExternalEngine : public Engine {
    Q_OBJECT

public:
    explicit ExternalEngine(EngineCommand command, QObject* parent = nullptr);
    ~ExternalEngine() override;

    /// The program's file name, until the engine has given its own.
    QString name() const override;
    RequestId search(const SearchRequest& request) override;
    void cancel() override;
    void newGame() override;

    void setOptions(uci::OptionValues chosen) { client_.setOptions(std::move(chosen)); }
    void setPatience(uci::Patience patience) { client_.setPatience(patience); }

private:
    void performAll(const uci::Client::Actions& actions);
    void perform(uci::Client::Launch launch);
    void perform(uci::Client::Kill kill);
    void perform(const uci::Client::Send& send);
    void perform(const uci::Client::SetAlarm& alarm);
    void perform(const SearchLine& line);
    void perform(Move move);
    void perform(EngineFault fault);
    void dismissProcess(std::chrono::milliseconds grace);

    /// Runs `report` from the event loop, unless the present request has been abandoned by then.
    template <typename Report>
    void post(Report report);

    EngineCommand command_;
    uci::Client client_;
    EngineProcess* process_ = nullptr;
    std::uint32_t requestCount_ = 0;
    std::optional<RequestId> present_;
    std::map<int, SearchLine> unreportedLines_; ///< by place
};

} // namespace adoube
