#include "pgn/splitter.h"

#include "pgn/limits.h"
#include "pgn/scanning.h"

#include <algorithm>

namespace adoube {
namespace {

/// The number of bytes searched at first. Most games are far shorter, so few are scanned twice.
constexpr std::size_t splitterWindow = std::size_t{1} << 18;

} // namespace

std::optional<GameSection> GameSplitter::next() {
    if (offset_ == 0 && !upcoming_) {
        upcoming_ = find();
        if (!upcoming_ && !overflow_)
            upcoming_ = findGame(ahead(), BareScores::Anywhere).game;
    }
    if (!upcoming_)
        return std::nullopt;
    GameSection section{.offset = offset_};
    section.before = take(upcoming_->begin);
    section.place = place_;
    section.text = take(upcoming_->end - upcoming_->begin);
    section.after = take(emptyLinesLength(ahead()));
    // Only the search for the next game shows whether this one is the last.
    upcoming_ = find();
    if (!upcoming_ && !overflow_)
        section.after += take(ahead().size());
    return section;
}

std::optional<GameSpan> GameSplitter::find() {
    for (std::size_t wanted = splitterWindow; !overflow_;
         wanted = std::min(2 * ahead().size(), limits::gameBytes + 2 * splitterWindow)) {
        fill(wanted);
        const GameSearchResult search = findGame(ahead());
        const bool isSure = exhausted_ || !search.needsMore;
        if (isSure && (search.game ? search.game->end : ahead().size()) <= limits::gameBytes)
            return search.game;
        if (isSure || ahead().size() > limits::gameBytes + splitterWindow)
            overflow_ = placeAfter(place_, ahead().substr(0, search.game ? search.game->begin : 0));
    }
    return std::nullopt;
}

void GameSplitter::fill(std::size_t wanted) {
    if (exhausted_ || ahead().size() >= wanted)
        return;
    buffer_.erase(0, used_);
    used_ = 0;
    while (!exhausted_ && buffer_.size() < wanted + splitterWindow)
        exhausted_ = !supply_(buffer_);
}

std::string GameSplitter::take(std::size_t length) {
    std::string taken(ahead().substr(0, length));
    used_ += length;
    offset_ += length;
    place_ = placeAfter(place_, taken);
    return taken;
}

} // namespace adoube
