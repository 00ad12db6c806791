#include "controllers/analysis.h"

#include "rules/legal_moves.h"

namespace adoube {

Analysis::Analysis(const Document& document, EngineFactory factory)
    : document_(document), engine_({}, std::move(factory)) {
    reportDue_.setSingleShot(true);
    reportDue_.setInterval(90);
    connect(&reportDue_, &QTimer::timeout, this, &Analysis::changed);
    connect(&document, &Document::cursorMoved, this, [this] {
        if (!on_ || document_.position() == analysed_)
            return;
        if (showsThreat_)
            setShowsThreat(false);
        else
            restart();
    });
    connect(&engine_, &DependableEngine::lineFound, this, &Analysis::take);
    connect(&engine_, &DependableEngine::replaced, this, &Analysis::engineReplaced);
    connect(&engine_, &DependableEngine::replaced, this, &Analysis::restart);
}

void Analysis::setOn(bool on) {
    if (std::exchange(on_, on) == on)
        return;
    showsThreat_ = false;
    restart();
    emit switched();
}

void Analysis::setEngine(const EngineSpec& spec) {
    const bool differs = spec != engine_.spec();
    engine_.choose(spec);
    if (differs)
        restart();
}

void Analysis::restartEngine() {
    engine_.restart();
    restart();
}

void Analysis::setLineCount(int count) {
    if (std::exchange(lineCount_, count) != count)
        restart();
}

bool Analysis::canShowThreat() const {
    const Position& position = document_.position();
    return !position.inCheck() && hasLegalMove(position.after(Move::pass()));
}

void Analysis::setShowsThreat(bool shown) {
    showsThreat_ = shown && canShowThreat();
    on_ = on_ || showsThreat_;
    restart();
    emit switched();
}

void Analysis::restart() {
    engine_.cancel();
    reportDue_.stop();
    lines_.clear();
    analysed_ = document_.position();
    if (on_) {
        History history = document_.game().history(document_.cursor());
        if (showsThreat_)
            history.play(Move::pass());
        if (hasLegalMove(history.current()))
            engine_.search(
                {.history = history, .variant = document_.game().variant(), .lineCount = lineCount_});
    }
    emit changed();
}

void Analysis::take(SearchLine line) {
    if (line.moves.empty())
        return;
    if (showsThreat_)
        line.moves.insert(line.moves.begin(), Move::pass());
    // A move that has changed places must not stand twice until its old place is filled.
    const std::size_t first = showsThreat_ ? 1 : 0;
    std::erase_if(lines_, [&](const SearchLine& old) {
        return old.place == line.place || old.moves[first] == line.moves[first];
    });
    lines_.insert(std::ranges::upper_bound(lines_, line.place, {}, &SearchLine::place), std::move(line));
    if (!reportDue_.isActive())
        reportDue_.start();
}

} // namespace adoube
