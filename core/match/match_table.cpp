#include "match/match_table.h"

#include "game/clock.h"
#include "pgn/comment_commands.h"

#include <QDate>

namespace adoube {

MatchTable::MatchTable(const MatchRules& rules, const EngineFactory& factory) : rules_(rules) {
    for (const Seat seat : bothSeats) {
        engines_[seat] = factory(rules.contestants[seat].engine);
        const Engine* engine = engines_[seat].get();
        connect(engine, &Engine::lineFound, this,
                [this](RequestId, const SearchLine& line) { score_ = line.score; });
        connect(engine, &Engine::moveChosen, this,
                [this, seat](RequestId, Move move) { hearMove(seat, move); });
        connect(engine, &Engine::failed, this,
                [this, seat](RequestId, EngineFault fault) { loseByDefault(seat, fault); });
    }
}

void MatchTable::play(Game opening, Color firstsColor) {
    played_ = {std::move(opening), firstsColor};
    Game& game = played_.game;
    game.tags().set("Date", QDate::currentDate().toString("yyyy.MM.dd").toStdString());
    const auto seconds = [](std::chrono::milliseconds time) {
        return QString::number(static_cast<double>(time.count()) / 1000).toStdString();
    };
    game.tags().set("TimeControl",
                    rules_.nodes ? "-"
                                 : seconds(rules_.clock.remaining) + '+' + seconds(rules_.clock.increment));
    end_ = game.endOfLine();
    history_ = game.history(end_);
    arbiter_.emplace(game);
    clocks_ = {{rules_.clock, rules_.clock}};
    adjudicator_ = {};
    // Starting an engine and clearing its tables must not be charged to its clock.
    warmingUp_ = 2;
    for (const Seat seat : bothSeats) {
        game.tags().set(colorOf(seat) == Color::White ? "White" : "Black",
                        rules_.contestants[seat].engine.name.toStdString());
        engines_[seat]->newGame();
        engines_[seat]->search({.limits = {.depth = 1}, .strength = rules_.contestants[seat].strength});
    }
}

void MatchTable::hearMove(Seat seat, Move move) {
    if (warmingUp_ > 0) {
        if (--warmingUp_ == 0)
            proceed();
        return;
    }
    TimeBudget& clock = clocks_[colorOf(seat)];
    clock.remaining -= steadyTime() - moveBegan_;
    if (!rules_.nodes && clock.remaining.count() < 0) {
        loseByDefault(seat, std::nullopt);
        return;
    }
    end_ = played_.game.add(end_, move);
    history_.play(move);
    clock.remaining += clock.increment;
    if (!rules_.nodes)
        setClock(played_.game.notes(end_).after, clock.remaining);
    const auto verdict = adjudicator_.hear(score_, history_.current().moveNumber());
    if (verdict && rules_.adjudication == Adjudication::On && !automaticOutcome(history_))
        finish(*verdict, "adjudication");
    else
        proceed();
}

void MatchTable::proceed() {
    Game& game = played_.game;
    // No engine knows that it will move twice.
    while (const auto move = arbiter_->customaryMove(game, end_)) {
        end_ = game.add(end_, *move);
        history_.play(*move);
    }
    if (const auto outcome = arbiter_->outcomeAt(game, end_);
        outcome || !arbiter_->claimableDraws(history_).empty()) {
        finish(outcome ? outcome->result : Result::Draw, "normal");
        return;
    }
    const Color mover = history_.current().turn();
    const Seat seat = mover == played_.firstsColor ? Seat::First : Seat::Second;
    SearchRequest request{.history = history_,
                          .variant = game.variant(),
                          .limits = {.nodes = rules_.nodes},
                          .strength = rules_.contestants[seat].strength,
                          .style = rules_.contestants[seat].style,
                          .footing =
                              arbiter_->giver() == mover ? rules_.contestants[seat].asGiver : Footing::Even,
                          .rules = houseRulesAt(game, end_)};
    if (!rules_.nodes)
        request.limits.clock = clocks_[mover];
    // Without openings of the match's own, this is all that keeps one odds game from repeating another.
    request.opening = arbiter_->odds() ? OpeningPlay::Varied : OpeningPlay::Best;
    score_.reset();
    moveBegan_ = steadyTime();
    engines_[seat]->search(request);
}

void MatchTable::loseByDefault(Seat seat, std::optional<EngineFault> fault) {
    played_.defaulter = seat;
    played_.fault = fault;
    if (fault)
        finish(winFor(opposite(colorOf(seat))),
               fault == EngineFault::IllegalMove ? "rules infraction" : "abandoned");
    else
        finish(forfeit(history_.current().board(), colorOf(seat), EndReason::FlagFall).result,
               "time forfeit");
}

void MatchTable::finish(Result result, std::string_view termination) {
    for (const auto& engine : engines_)
        engine->cancel();
    played_.game.setResult(arbiter_->judge({result}).result);
    played_.game.tags().set("Termination", termination);
    emit finished(PlayedGame(played_));
}

} // namespace adoube
