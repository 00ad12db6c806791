#include "match/match_table.h"

#include <QDate>

namespace adoube {

MatchTable::MatchTable(const MatchRules& rules, const EngineFactory& factory) : rules_(rules) {
    for (const Seat seat : bothSeats) {
        players_[seat] = std::make_unique<MatchPlayer>(rules.players[seat], rules.nodes, factory);
        connect(players_[seat].get(), &MatchPlayer::warmedUp, this, [this] {
            if (--warmingUp_ == 0)
                beginGame();
        });
        connect(players_[seat].get(), &Player::failed, this,
                [this, seat](EngineFault fault) { loseByFault(seat, fault); });
    }
}

void MatchTable::play(Game opening, Color firstsColor) {
    played_ = {Game(), firstsColor};
    adjudicator_ = {};
    const auto seconds = [](std::chrono::milliseconds time) {
        return QString::number(static_cast<double>(time.count()) / 1000).toStdString();
    };
    opening.tags().set("Date", QDate::currentDate().toString("yyyy.MM.dd").toStdString());
    opening.tags().set("TimeControl", rules_.nodes ? "-"
                                                   : seconds(rules_.clock.remaining) + '+' +
                                                         seconds(rules_.clock.increment));
    ByColor<Player*> players;
    for (const Color color : allColors) {
        players[color] = players_[seatOf(color)].get();
        opening.tags().set(color == Color::White ? "White" : "Black",
                           rules_.players[seatOf(color)].engine->name.toStdString());
    }
    // No engine knows that it will move twice, so the free moves are made for it.
    for (const Arbiter arbiter(opening);
         const auto move = arbiter.customaryMove(opening, opening.endOfLine());)
        opening.add(opening.endOfLine(), *move);

    game_ = std::make_unique<LiveGame>(std::move(opening), pairing(), players, steadyTime,
                                       ClockMode::EngineMatch);
    connect(game_.get(), &LiveGame::gameChanged, this, [this](LiveGame::Change change) {
        if (change == LiveGame::Change::Move && rules_.adjudication == Adjudication::On)
            considerAdjudication();
    });
    // This is queued because the next game takes this one's place.
    connect(game_.get(), &LiveGame::finished, this, &MatchTable::reportGame, Qt::QueuedConnection);
    warmingUp_ = 2;
    for (const auto& player : players_)
        player->warmUp();
}

Pairing MatchTable::pairing() const {
    Pairing pairing{{{rules_.players[seatOf(Color::White)], rules_.players[seatOf(Color::Black)]}}};
    const TimeControl control{{Period{.time = rules_.clock.remaining, .increment = rules_.clock.increment}}};
    if (!rules_.nodes)
        pairing.clocks = {{control, control}};
    return pairing;
}

void MatchTable::beginGame() {
    // The opening may record the clocks of the game that it was taken from.
    game_->begin(ClockReadings{{rules_.clock.remaining, rules_.clock.remaining}});
}

void MatchTable::considerAdjudication() {
    const History history = game_->game().history(game_->game().endOfLine());
    const MatchPlayer& mover = *players_[seatOf(opposite(game_->turn()))];
    if (const auto result = adjudicator_.hear(mover.score(), history.current().moveNumber());
        result && !automaticOutcome(history))
        game_->adjudicate(*result, "adjudication");
}

void MatchTable::loseByFault(Seat seat, EngineFault fault) {
    played_.defaulter = seat;
    played_.fault = fault;
    game_->adjudicate(winFor(seat == Seat::First ? opposite(played_.firstsColor) : played_.firstsColor),
                      fault == EngineFault::IllegalMove ? "rules infraction" : "abandoned");
}

void MatchTable::reportGame() {
    played_.game = game_->game();
    if (!played_.fault && game_->clock() && game_->clock()->remaining(game_->turn()).count() == 0)
        played_.defaulter = seatOf(game_->turn());
    emit finished(PlayedGame(played_));
}

} // namespace adoube
