#pragma once

#include "pgn/splitter.h"

namespace adoube {

/// Splits a stream of PGN into batches of whole games, usually without parsing them, so that several threads
/// can share the work. It picks the boundaries from the content, so an edit in one place usually leaves most
/// later batches the same.
class GameBatcher {
public:
    /// Most batches have from one to one and a half times `minSize` bytes.
    GameBatcher(GameSplitter::Supply supply, std::size_t minSize)
        : supply_(std::move(supply)), minSize_(minSize) {}

    /// The next batch. None at the end of the stream, or once overflow() is set. Joining the batches in order
    /// gives back the stream.
    std::optional<std::string> next();

    /// If batching stopped at a game longer than limits::gameBytes, the place where that game begins, counted
    /// from the end of the last batch.
    std::optional<TextPlace> overflow() const { return overflow_; }

private:
    void fill(std::size_t wanted);
    /// Looks for a boundary at a tag that follows a result and an empty line. None if there is no such place
    /// in range.
    std::optional<std::size_t> obviousCut() const;
    /// Finds a boundary the slow way, by locating each game in turn.
    std::size_t cutByReading();

    GameSplitter::Supply supply_;
    std::size_t minSize_;
    std::string buffer_;
    bool exhausted_ = false;
    std::optional<TextPlace> overflow_;
};

} // namespace adoube
