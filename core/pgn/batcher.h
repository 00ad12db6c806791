#pragma once

#include "pgn/splitter.h"

namespace adoube {

/// Cuts a stream into batches of whole games, without reading the games, so that several cores can share
/// them. The text itself chooses the cuts, so after a change in one place the later batches come out the
/// same.
class GameBatcher {
public:
    /// Most batches have from one to one and a half times `leastSize` bytes.
    GameBatcher(GameSplitter::Supply supply, std::size_t leastSize)
        : supply_(std::move(supply)), leastSize_(leastSize) {}

    /// None at the end, or after an overflow. The batches, end to end, are the stream.
    std::optional<std::string> next();

    /// Where a game is longer than limits::gameBytes, counted from the end of the last batch.
    std::optional<TextPlace> overflow() const { return overflow_; }

private:
    void fill(std::size_t wanted);
    std::optional<std::size_t> evidentCut() const;
    std::size_t cutByReading();

    GameSplitter::Supply supply_;
    std::size_t leastSize_;
    std::string buffer_;
    bool exhausted_ = false;
    std::optional<TextPlace> overflow_;
};

} // namespace adoube
