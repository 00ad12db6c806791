#include "document/autoplay.h"

#include "pgn/comment_commands.h"

#include <algorithm>

namespace adoube {

Autoplay::Autoplay(Document& document) : document_(document) {
    connect(&timer_, &QTimer::timeout, this, &Autoplay::stepOn);
    connect(&document, &Document::gameChanged, this, &Autoplay::stop);
    connect(&document, &Document::cursorMoved, this, [this] {
        if (document_.cursor() != expected_)
            stop(); // The user has moved the cursor.
    });
}

void Autoplay::start() {
    if (!document_.nextMove())
        document_.goTo(NodeId::Root);
    if (!document_.nextMove())
        return;
    expected_ = document_.cursor();
    timer_.start(pace_ / 3);
    emit runningChanged();
}

void Autoplay::stop() {
    if (!isRunning())
        return;
    timer_.stop();
    emit runningChanged();
}

void Autoplay::stepOn() {
    expected_ = document_.nextMove().value_or(document_.cursor());
    document_.goTo(expected_);
    if (document_.nextMove())
        schedule();
    else
        stop();
}

void Autoplay::schedule() {
    constexpr int lettersPerPace = 30;
    constexpr std::size_t longestWaitInLetters = 300;
    const std::size_t letters = proseOf(document_.game().notes(expected_).after).size();
    timer_.start(pace_ + pace_ * static_cast<int>(std::min(letters, longestWaitInLetters)) / lettersPerPace);
}

} // namespace adoube
