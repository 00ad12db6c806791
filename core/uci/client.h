#pragma once

#include "search/request.h"
#include "uci/deadline.h"
#include "uci/engine_fault.h"
#include "uci/greeting.h"
#include "uci/option_values.h"

#include <variant>

namespace adoube::uci {

/// Our side of a talk with an outside engine. It has no process and no clock: each call returns what its
/// owner must do, in order.
class Client {
public:
    struct Launch {};
    struct Kill {};
    struct Send {
        std::string line;
    };
    /// Replaces the one alarm; none clears it.
    struct SetAlarm {
        std::optional<Deadline> deadline;
    };
    using Fault = EngineFault;
    /// A line, move or fault always concerns the latest request.
    using Action = std::variant<Launch, Kill, Send, SetAlarm, SearchLine, Move, Fault>;
    using Actions = std::vector<Action>;

    void setPatience(Patience patience) { patience_ = patience; }
    /// The user's values, for each process that starts from now on.
    void setOptions(OptionValues chosen) { chosenOptions_ = std::move(chosen); }
    /// Empty until the engine has given it.
    const std::string& engineName() const { return greeting_.name; }
    /// Until the process has shown that it searches.
    bool isLoading() const { return isLoading_; }

    Actions search(const SearchRequest& request);
    Actions cancel();
    void newGame() { startsNewGame_ = true; }

    Actions receive(std::string_view line);
    Actions alarmRang();
    /// The process could not start, has ended, or must be ended.
    Actions lost(Fault fault);

private:
    enum class State : std::uint8_t {
        Off,
        Greeting, ///< awaiting uciok
        Syncing,  ///< awaiting readyok
        Idle,
        SettingOut, ///< so soon after go that a stop could hang the engine
        Searching,
        Stopping, ///< awaiting bestmove
    };

    bool owesBestMove() const { return state_ >= State::SettingOut; }
    void enter(State state, std::optional<Deadline> deadline = std::nullopt);
    void send(std::string line) { actions_.emplace_back(Send{std::move(line)}); }
    Actions proceed();
    void awaitSearch();
    void beginWaitingRequest();
    void setOption(std::string_view name, const std::string& value);
    void setNumber(std::string_view name, int number);
    void hearGreeting(std::string_view line);
    void hearInfo(Words words);
    void hearBestMove(Words words);
    void stop();
    void giveUp(Fault fault);

    Patience patience_;
    State state_ = State::Off;
    Greeting greeting_;
    OptionValues chosenOptions_;
    std::optional<SearchRequest> waiting_;
    std::optional<SearchRequest> running_; ///< none once it is abandoned
    bool hasReportedLine_ = false;         ///< of the running request
    std::optional<SearchLine> bareScore_;  ///< the latest that came without moves
    bool isLoading_ = true;                ///< some engines load their network only at the first go
    std::string analyseModeInPlay_;
    bool startsNewGame_ = true;
    bool needsSync_ = false;
    Actions actions_;
};

} // namespace adoube::uci
