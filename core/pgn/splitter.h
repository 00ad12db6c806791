#pragma once

#include "pgn/game_finder.h"
#include "pgn/problem.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace adoube {

/// One game's part of a file, as raw bytes. Joining all the sections in order gives back the file.
struct GameSection {
    std::string before;       ///< Text before the game that is not a game, such as an email header.
    std::string text;         ///< The game itself.
    std::string after;        ///< The empty lines after the game or, after the last game, all that is left.
    TextPlace place;          ///< The line and column at which `text` begins.
    std::uint64_t offset = 0; ///< The byte offset at which `before` begins.

    std::uint64_t endOffset() const { return offset + before.size() + text.size() + after.size(); }
};

/// Splits a stream of PGN into games without decoding it, so it works for any encoding that extends ASCII.
class GameSplitter {
public:
    /// The source of the stream. It appends more bytes to its argument, or returns false at the end.
    using Supply = std::function<bool(std::string&)>;

    explicit GameSplitter(Supply supply) : supply_(std::move(supply)) {}

    /// Returns the next game, or none at the end of the stream or once overflow() is set. A stream without a
    /// game gives no section. The call that sets overflow() still returns the game before the long one, if
    /// any.
    std::optional<GameSection> next();

    /// If splitting stopped at a game longer than limits::gameBytes, the place where that game begins.
    std::optional<TextPlace> overflow() const { return overflow_; }
    /// The bytes that have been read from the stream but not yet returned by next().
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
