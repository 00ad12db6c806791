#include "uci/client.h"

#include "notation/coordinates.h"
#include "rules/legal_moves.h"
#include "uci/commands.h"
#include "uci/info.h"

#include <utility>

namespace adoube::uci {
namespace {

using std::chrono::milliseconds;

/// The minimum wait between `go` and `stop`. If they arrive together, Ethereal hangs and Glaurung misses the
/// `stop`.
constexpr milliseconds gapBeforeStop{50};

/// Returns the deadline for `bestmove` after `stop`. An engine that is still computing gets longer than one
/// that sleeps, because threads that spin-wait, like Glaurung's, waste much of their time on a busy machine.
Deadline stopDeadline(const Timeouts& timeouts) {
    return Deadline::afterWork(timeouts.stop).allowingWork(timeouts.reply);
}

/// Returns the deadline for stopping an engine that ignores its limits, or that gives no score in an infinite
/// search.
Deadline overdueAfter(const SearchRequest& request, const Timeouts& timeouts) {
    const SearchLimits& limits = request.limits;
    if (limits.isUnlimited())
        return Deadline::afterWork(timeouts.reply);
    milliseconds longest = limits.depth ? std::chrono::minutes(10) : std::chrono::hours(24 * 7);
    if (limits.nodes) {
        // Ten nodes a millisecond is slow for any alpha-beta engine.
        const auto slowest = std::min<std::uint64_t>(*limits.nodes / 10, 1'000'000'000);
        longest = std::min(longest, timeouts.reply + milliseconds(slowest));
    }
    longest = std::min(longest, request.maxProcessorTime.value_or(longest));
    if (limits.moveTime)
        longest = std::min(longest, *limits.moveTime + timeouts.stop);
    if (limits.clock)
        longest = std::min(longest, std::max(limits.clock->remaining, milliseconds(0)));
    return limits.moveTime || limits.clock ? Deadline::after(longest) : Deadline::afterWork(longest);
}

bool isPastLimits(Words info, const SearchLimits& limits) {
    // An engine that obeys a node limit overshoots it a little. It is given a margin, because a search is
    // repeatable only if it ends by itself.
    return (limits.nodes && numberAfter<std::uint64_t>(info, "nodes") > *limits.nodes + *limits.nodes / 16) ||
           (limits.depth && numberAfter(info, "depth") > limits.depth);
}

} // namespace

Client::Actions Client::search(const SearchRequest& request) {
    running_.reset();
    waiting_ = request;
    const Position& position = request.history.current();
    if (hasTooManyPromotedPieces(position.board()) || !hasLegalMove(position) || request.rules.any()) {
        waiting_.reset();
        actions_.emplace_back(request.rules.any() ? Fault::UnsupportedRules : Fault::UnsupportedPosition);
    }
    return proceed();
}

Client::Actions Client::cancel() {
    running_.reset();
    waiting_.reset();
    return proceed();
}

Client::Actions Client::receive(std::string_view line) {
    const auto all = ascii::words(line);
    const Words words = fromCommand(all, {"id", "option", "uciok", "readyok", "info", "bestmove"});
    if (words.empty())
        return {};
    if (state_ == State::Handshake)
        handleHandshake(line);
    else if (state_ == State::Syncing && words[0] == "readyok")
        enter(State::Idle);
    else if (owesBestMove() && words[0] == "info")
        handleInfo(words);
    else if (owesBestMove() && words[0] == "bestmove")
        handleBestMove(words);
    return proceed();
}

Client::Actions Client::deadlinePassed() {
    if (state_ == State::JustStarted) {
        awaitSearch();
    } else if (state_ == State::Searching) {
        stop();
    } else if (state_ != State::Off && state_ != State::Idle) {
        giveUp(Fault::Silent);
    }
    return proceed();
}

Client::Actions Client::lost(Fault fault) {
    giveUp(fault);
    return proceed();
}

void Client::enter(State state, std::optional<Deadline> deadline) {
    state_ = state;
    actions_.emplace_back(SetDeadline{deadline});
}

/// Takes the next step that the state allows, and returns all pending actions. During a search the only such
/// step is to send `stop`.
Client::Actions Client::proceed() {
    if (state_ == State::Searching && !running_) {
        stop();
    } else if (state_ == State::Off && waiting_) {
        handshake_ = {.name = handshake_.name};
        startsNewGame_ = true;
        isLoading_ = true;
        actions_.emplace_back(Launch{});
        send("uci");
        enter(State::Handshake, Deadline::afterSilence(timeouts_.reply));
    } else if (state_ == State::Idle && waiting_) {
        beginWaitingRequest();
    }
    return std::exchange(actions_, {});
}

/// Enters the Searching state with the deadline that suits the running request.
void Client::awaitSearch() {
    if (!running_ || (running_->limits.isUnlimited() && hasReportedLine_))
        enter(State::Searching);
    else if (running_->limits.isUnlimited() && isLoading_)
        enter(State::Searching, Deadline::afterSilence(timeouts_.reply));
    else
        enter(State::Searching, overdueAfter(*running_, timeouts_));
}

void Client::beginWaitingRequest() {
    const Variant variant = variantOf(waiting_->history, waiting_->variant);
    if (variant == Variant::Chess960 && !findOption(handshake_.options, "UCI_Chess960")) {
        waiting_.reset();
        actions_.emplace_back(Fault::UnsupportedPosition);
        return;
    }
    const Option* const variants = findOption(handshake_.options, "UCI_Variant");
    const std::string game = variant == Variant::Shatranj ? "shatranj" : "chess";
    if (variants != nullptr && std::ranges::count(variants->choices, game) > 0) {
        startsNewGame_ = startsNewGame_ || variants->value != game;
        setOption("UCI_Variant", game);
    } else if (variant == Variant::Shatranj) {
        waiting_.reset();
        actions_.emplace_back(Fault::UnsupportedVariant);
        return;
    }
    // The engine's own book is turned off, because a book move comes without a score.
    setOption("OwnBook", "false");
    setOption("UCI_Chess960", variant == Variant::Chess960 ? "true" : "false");
    setOption("UCI_AnalyseMode", waiting_->purpose == Purpose::Analysis ? "true" : analyseModeInPlay_);
    setNumber("MultiPV", waiting_->lineCount);
    setOption("UCI_LimitStrength", waiting_->strength ? "true" : "false");
    setOption("Giving Odds", waiting_->oddsMode == OddsMode::GivingOdds ? "true" : "false");
    setOption("Romantic", waiting_->style == Style::Romantic ? "true" : "false");
    if (waiting_->strength)
        setNumber("UCI_Elo", indexOf(*waiting_->strength));
    if (std::exchange(startsNewGame_, false)) {
        send("ucinewgame");
        needsSync_ = true;
    }
    if (std::exchange(needsSync_, false)) {
        send("isready");
        enter(State::Syncing, Deadline::afterSilence(timeouts_.reply));
        return;
    }
    running_ = std::exchange(waiting_, std::nullopt);
    hasReportedLine_ = false;
    scoreWithoutPv_.reset();
    send(positionCommand(running_->history, variant));
    send(goCommand(*running_, variant));
    enter(State::JustStarted, Deadline::afterWork(gapBeforeStop));
}

void Client::setOption(std::string_view name, const std::string& value) {
    Option* const option = findOption(handshake_.options, name);
    if (!option || option->value == value)
        return;
    option->value = value;
    send("setoption name " + option->name + " value " + (value.empty() ? "<empty>" : value));
    needsSync_ = true;
}

void Client::setNumber(std::string_view name, int number) {
    if (const Option* const option = findOption(handshake_.options, name))
        setOption(name, std::to_string(option->clamped(number)));
}

void Client::handleHandshake(std::string_view line) {
    handshake_.parseLine(line);
    if (!handshake_.isComplete)
        return;
    for (const auto& [name, value] : chosenOptions_) {
        // A line end in a value would start a new command.
        const std::string oneLine = value.substr(0, value.find_first_of("\r\n"));
        if (!isSetForEachSearch(name))
            setOption(name, oneLine);
    }
    if (const Option* const mode = findOption(handshake_.options, "UCI_AnalyseMode"))
        analyseModeInPlay_ = mode->value;
    enter(State::Idle);
}

void Client::handleInfo(Words words) {
    words = before(words, "string");
    // An `info string` does not show that the search has begun.
    if (words.size() < 2)
        return;
    const bool wasLoading = std::exchange(isLoading_, false);
    bool isFirstLine = false;
    const auto line = running_ ? parseInfo(words, running_->history.current()) : std::nullopt;
    if (line && line->moves.empty() && line->place == 1) {
        scoreWithoutPv_ = line;
    } else if (line && !line->moves.empty() && line->place <= std::max(1, running_->lineCount)) {
        actions_.emplace_back(*line);
        isFirstLine = !std::exchange(hasReportedLine_, true);
    }
    if (state_ == State::Stopping) {
        if (wasLoading)
            enter(State::Stopping, stopDeadline(timeouts_));
        return;
    }
    if (state_ == State::JustStarted || wasLoading || (isFirstLine && running_->limits.isUnlimited()))
        awaitSearch();
    if (running_ && isPastLimits(words, running_->limits))
        stop();
}

void Client::handleBestMove(Words words) {
    if (running_) {
        const auto move = parseCoordinates(running_->history.current(), words.size() > 1 ? words[1] : "");
        if (!move) {
            giveUp(Fault::IllegalMove);
            return;
        }
        if (!hasReportedLine_ && scoreWithoutPv_) {
            scoreWithoutPv_->moves = {*move};
            actions_.emplace_back(*scoreWithoutPv_);
        }
        actions_.emplace_back(*move);
        running_.reset();
    }
    isLoading_ = false;
    enter(State::Idle);
}

void Client::stop() {
    send("stop");
    enter(State::Stopping, isLoading_ ? Deadline::afterSilence(timeouts_.reply) : stopDeadline(timeouts_));
}

void Client::giveUp(Fault fault) {
    // If the failure came during an abandoned search, the waiting request did not cause it, and is tried with
    // a new process.
    std::optional<SearchRequest>& failedRequest = owesBestMove() ? running_ : waiting_;
    actions_.emplace_back(Kill{});
    enter(State::Off);
    if (failedRequest)
        actions_.emplace_back(fault);
    failedRequest.reset();
}

} // namespace adoube::uci
