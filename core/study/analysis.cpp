#include "study/analysis.h"

#include "game/laws.h"
#include "review/review.h"

namespace adoube {

Analysis::Analysis(const Document& document, EngineFactory factory)
    : document_(document), engine_({}, std::move(factory)) {
    reportDue_.setSingleShot(true);
    reportDue_.setInterval(90);
    connect(&reportDue_, &QTimer::timeout, this, &Analysis::changed);
    connect(&document, &Document::cursorMoved, this, &Analysis::follow);
    // A tag may have changed the rules.
    connect(&document, &Document::gameChanged, this, &Analysis::follow);
    connect(&engine_, &FallbackEngine::moveChosen, this, [this] {
        if (lines_.empty())
            engine_.fallBack(EngineFault::NoScore);
    });
    connect(&engine_, &FallbackEngine::failed, this, [this] { setOn(false); });
    connect(&engine_, &FallbackEngine::startingChanged, this, &Analysis::changed);
    // An unplayable game shows the standard start position, so selecting one, or leaving one, may not change
    // the position.
    connect(&document, &Document::gameSelected, this, [this] {
        if (on_ && document_.position() == analysed_)
            restart();
    });
    connect(&engine_, &FallbackEngine::lineFound, this, &Analysis::take);
    connect(&engine_, &FallbackEngine::replaced, this, &Analysis::engineReplaced);
    connect(&engine_, &FallbackEngine::replaced, this, &Analysis::restart);
}

void Analysis::follow() {
    if (!on_ ||
        (document_.position() == analysed_ && houseRulesAt(document_.game(), document_.cursor()) == rules_))
        return;
    if (showsThreat_)
        setShowsThreat(false);
    else
        restart();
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
    const HouseRules rules = houseRulesAt(document_.game(), document_.cursor());
    return !position.inCheck() && !rules.hasLostCappedPiece() &&
           !rules.permittedMoves(position.after(Move::pass())).empty();
}

bool Analysis::isGameOver() const {
    return finalScore(document_.game(), document_.cursor()).has_value();
}

void Analysis::setShowsThreat(bool shown) {
    showsThreat_ = shown && canShowThreat();
    on_ = on_ || showsThreat_;
    restart();
    emit switched();
}

void Analysis::restart() {
    lines_.clear();
    engine_.cancel();
    reportDue_.stop();
    analysed_ = document_.position();
    if (on_ && document_.record().isPlayable()) {
        rules_ = houseRulesAt(document_.game(), document_.cursor());
        History history = document_.game().history(document_.cursor());
        if (showsThreat_)
            history.play(Move::pass());
        if (showsThreat_ || !isGameOver())
            engine_.search({.history = history,
                            .variant = document_.game().variant(),
                            .lineCount = lineCount_,
                            .rules = rules_,
                            .purpose = Purpose::Analysis});
    }
    emit changed();
}

void Analysis::take(SearchLine line) {
    if (line.moves.empty())
        return;
    if (showsThreat_)
        line.moves.insert(line.moves.begin(), Move::pass());
    // A move whose rank has changed must not be listed twice while its old rank waits for a new line.
    const std::size_t first = showsThreat_ ? 1 : 0;
    std::erase_if(lines_, [&](const SearchLine& old) {
        return old.place == line.place || old.moves[first] == line.moves[first];
    });
    lines_.insert(std::ranges::upper_bound(lines_, line.place, {}, &SearchLine::place), std::move(line));
    if (!reportDue_.isActive())
        reportDue_.start();
}

} // namespace adoube
