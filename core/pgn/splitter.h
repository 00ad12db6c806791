#pragma once

#include "pgn/game_finder.h"
#include "pgn/problem.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace adoube {

/// One game's share of a file. The sections of a file, end to end, are the file.
struct GameSection {
    std::string before; ///< text that is no game, such as a mail header
    std::string text;
    std::string after;        ///< white space; after the last game, all that is left
    TextPlace place;          ///< of `text`
    std::uint64_t offset = 0; ///< of `before`

    std::uint64_t endOffset() const { return offset + before.size() + text.size() + after.size(); }
};

/// Cuts a stream into games without decoding it, in any encoding that extends ASCII.
class GameSplitter {
public:
    /// Appends more bytes to its argument, or returns false at the end.
    using Supply = std::function<bool(std::string&)>;

    explicit GameSplitter(Supply supply) : supply_(std::move(supply)) {}

    /// None at the end, or after an overflow.
    std::optional<GameSection> next();

    /// Where a game began that is longer than limits::gameBytes.
    std::optional<TextPlace> overflow() const { return overflow_; }
    /// What has been read and not yet handed out.
    std::string_view ahead() const { return std::string_view(buffer_).substr(used_); }

private:
    std::optional<GameSpan> find();
    void fill(std::size_t wanted);
    std::string take(std::size_t length);

    Supply supply_;
    std::string buffer_;
    std::size_t used_ = 0;
    std::uint64_t offset_ = 0;
    TextPlace place_;
    std::optional<GameSpan> upcoming_;
    bool exhausted_ = false;
    std::optional<TextPlace> overflow_;
};

} // namespace adoube
