#pragma once

#include "rules/expected.h"
#include "search/searcher.h"
#include "uci/option.h"

#include <deque>
#include <variant>

namespace adoube::uci {

/// The engine's side of the protocol. It has no thread and no stream: each call returns what its owner must
/// do, in order.
class Server {
public:
    struct Say {
        std::string line;
    };
    /// Comes only once the search before it has finished.
    struct Start {
        SearchRequest request;
        SearchResources resources;
    };
    struct Stop {};
    struct Forget {};
    using Action = std::variant<Say, Start, Stop, Forget>;
    using Actions = std::vector<Action>;

    Server();

    static std::vector<Option> ownOptions();

    Actions receive(std::string_view line);
    Actions lineFound(const SearchLine& line);
    Actions searchFinished(const SearchResult& result);

    bool isQuitting() const { return quitting_; }
    bool owesBestMove() const { return !jobs_.empty(); }

private:
    /// What a finished search must wait for before it gives its move.
    enum class Hold : std::uint8_t { None, UntilStop, UntilPonderHit };

    /// One `go`.
    struct Job {
        Start start;
        Hold hold = Hold::None;
        bool stopped = false;
        bool restarts = false; ///< the ponder search is giving way to one on the clock
        std::optional<SearchResult> result;
    };

    void say(std::string line) { actions_.emplace_back(Say{std::move(line)}); }
    void sayLine(const SearchLine& line);
    void introduce();
    void setOption(Words words);
    void setBookFile(const std::string& path);
    int number(std::string_view option);
    bool isOn(std::string_view option);
    Variant variant();
    void setPosition(Words words);
    void go(Words words);
    Start startFor(Words words);
    void stop();
    void ponderHit();
    Actions proceed();
    void answer(const Job& job);

    std::vector<Option> options_;
    Expected<History, std::string> history_ = History();
    std::optional<Square> passedAtStart_;
    std::deque<Job> jobs_;
    bool searching_ = false;
    bool quitting_ = false;
    Actions actions_;
};

} // namespace adoube::uci
