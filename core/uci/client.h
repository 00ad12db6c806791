#pragma once

#include "search/request.h"
#include "uci/option.h"

#include <variant>

namespace adoube::uci {

/// How long an engine may keep us waiting.
struct Patience {
    std::chrono::milliseconds reply{15'000}; ///< for uciok, readyok, or the first word of an endless search
    std::chrono::milliseconds stop{3'000};   ///< for bestmove after stop, and beyond a fixed move time
};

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
        std::optional<std::chrono::milliseconds> delay;
    };
    enum class Fault : std::uint8_t { CannotStart, Silent, Exited, IllegalMove, UnsupportedPosition };
    /// A line, move or fault always concerns the latest request.
    using Action = std::variant<Launch, Kill, Send, SetAlarm, SearchLine, Move, Fault>;
    using Actions = std::vector<Action>;

    void setPatience(Patience patience) { patience_ = patience; }
    /// Empty until the engine has given it.
    const std::string& engineName() const { return engineName_; }

    Actions search(const SearchRequest& request);
    Actions cancel();
    void newGame() { startsNewGame_ = true; }

    Actions receive(std::string_view line);
    Actions alarmRang();
    /// The process could not start, or has ended.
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
    void enter(State state, std::optional<std::chrono::milliseconds> deadline = std::nullopt);
    void send(std::string line) { actions_.emplace_back(Send{std::move(line)}); }
    Actions proceed();
    void beginWaitingRequest();
    void setOption(std::string_view name, const std::string& value);
    void setNumber(std::string_view name, int number);
    void hearGreeting(Words words);
    void hearInfo(Words words);
    void hearBestMove(Words words);
    void stop();
    void giveUp(Fault fault);

    Patience patience_;
    State state_ = State::Off;
    std::string engineName_;
    std::vector<Option> options_;
    std::optional<SearchRequest> waiting_;
    std::optional<SearchRequest> running_; ///< none once it is abandoned
    bool startsNewGame_ = true;
    bool needsSync_ = false;
    Actions actions_;
};

} // namespace adoube::uci
