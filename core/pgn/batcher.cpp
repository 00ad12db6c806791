#include "pgn/batcher.h"

#include "pgn/limits.h"
#include "pgn/scanning.h"

#include <algorithm>
#include <utility>

namespace adoube {
namespace {

/// A comment may quote whole games, if it closes within about this many bytes.
constexpr std::size_t batchLookahead = std::size_t{1} << 17;

/// The last bytes of the game before `at`, if it ends with a result and an empty line.
std::optional<std::string_view> endingBefore(std::string_view text, std::size_t at) {
    const std::string_view before = text.substr(0, at);
    if (!before.ends_with("\n\n") && !before.ends_with("\n\r\n"))
        return std::nullopt;
    const std::string_view game = before.substr(0, before.find_last_not_of(" \r\n") + 1);
    if (!game.ends_with("1-0") && !game.ends_with("0-1") && !game.ends_with("-1/2") && !game.ends_with('*'))
        return std::nullopt;
    return game.substr(game.size() - std::min<std::size_t>(game.size(), 64));
}

bool beginsAGame(std::string_view text) {
    const std::string_view near = text.substr(0, batchLookahead);
    const auto game = findGame(near).game;
    return near.find('}') >= near.find('{') && game && game->begin == 0;
}

} // namespace

std::optional<std::string> GameBatcher::next() {
    const std::size_t largestSize = minSize_ * 3 / 2;
    fill(largestSize + batchLookahead);
    if (buffer_.empty() || overflow_)
        return std::nullopt;
    const auto obvious = buffer_.size() <= largestSize ? buffer_.size() : obviousCut();
    const std::size_t cut = obvious ? *obvious : cutByReading();
    if (overflow_)
        return std::nullopt;
    std::string batch = buffer_.substr(0, cut);
    buffer_.erase(0, cut);
    return batch;
}

void GameBatcher::fill(std::size_t wanted) {
    while (!exhausted_ && buffer_.size() < wanted)
        exhausted_ = !supply_(buffer_);
}

std::optional<std::size_t> GameBatcher::obviousCut() const {
    const std::string_view text = buffer_;
    const std::string_view window = text.substr(0, minSize_ * 3 / 2);
    // Each cut is the hash of the text before it, and its offset.
    std::vector<std::pair<std::size_t, std::size_t>> cuts;
    for (std::size_t at = window.find('[', minSize_); at != std::string_view::npos;
         at = window.find('[', at + 1)) {
        if (const auto ending = endingBefore(text, at))
            cuts.emplace_back(std::hash<std::string_view>()(*ending), at);
    }
    constexpr std::size_t maxTried = 8;
    std::ranges::sort(cuts);
    cuts.resize(std::min(cuts.size(), maxTried));
    for (const auto& [hash, at] : cuts) {
        if (beginsAGame(text.substr(at)) && findGame(text.substr(0, at)).game)
            return at;
    }
    return std::nullopt;
}

std::size_t GameBatcher::cutByReading() {
    for (std::size_t at = 0;;) {
        const std::string_view rest = std::string_view(buffer_).substr(at);
        const auto [game, needsMore] = findGame(rest);
        const bool isSure = exhausted_ || !needsMore;
        if ((game && isSure ? game->end : rest.size()) > limits::gameBytes + (isSure ? 0 : batchLookahead)) {
            overflow_ = placeAfter({}, std::string_view(buffer_).substr(0, at + (game ? game->begin : 0)));
            return 0;
        }
        if (!isSure)
            fill(buffer_.size() + std::max(rest.size(), batchLookahead));
        else if (!game)
            return buffer_.size();
        else if (at >= minSize_)
            return at;
        else
            at += game->end + emptyLinesLength(rest.substr(game->end));
    }
}

} // namespace adoube
