#include "match/match.h"

#include "motifs/captures.h"
#include "notation/ascii.h"
#include "notation/san.h"
#include "openings/openings.h"

#include "game/shatranj_starts.h"
#include "rules/legal_moves.h"
#include <random>

namespace adoube {

std::vector<Game> usualOpenings(std::uint32_t seed) {
    std::vector<Game> games;
    for (const Opening& opening : allOpenings()) {
        const auto moves = ascii::words(opening.moves);
        if (moves.size() < 8 || moves.size() > 12)
            continue;
        Game game;
        for (const std::string_view san : moves)
            game.add(game.endOfLine(), *parseSan(game.position(game.endOfLine()), san));
        const Position& position = game.position(game.endOfLine());
        if (position.board().material(Color::White) == position.board().material(Color::Black) &&
            piecesEnPrise(position, opposite(position.turn())).empty())
            games.push_back(std::move(game));
    }
    std::ranges::shuffle(games, std::mt19937(seed));
    return games;
}

std::vector<Game> shatranjOpenings(std::uint32_t seed) {
    constexpr std::size_t count = 1200;
    constexpr int plies = 6;
    std::mt19937 random(seed);
    std::vector<Game> games;
    while (games.size() < count) {
        Game game(startOf(allShatranjStarts[games.size() % allShatranjStarts.size()]), Variant::Shatranj);
        for (int ply = 0; ply < plies; ++ply) {
            const Position position = game.position(game.endOfLine());
            MoveList moves = legalMoves(position);
            std::ranges::shuffle(moves, random);
            const Move* quiet = std::ranges::find_if(moves, [&](Move move) {
                return !position.capturedBy(move) && !position.after(move).inCheck() &&
                       piecesEnPrise(position.after(move), position.turn()).empty();
            });
            game.add(game.endOfLine(), quiet == moves.end() ? moves[0] : *quiet);
        }
        games.push_back(std::move(game));
    }
    return games;
}

Match::Match(MatchPlan plan, const EngineFactory& factory)
    : plan_(std::move(plan)), tables_(static_cast<std::size_t>(plan_.tables)) {
    for (Table& table : tables_) {
        table.players = std::make_unique<MatchTable>(plan_.rules, factory);
        connect(table.players.get(), &MatchTable::finished, this,
                [this, &table](const PlayedGame& played) { record(table, played); });
    }
}

void Match::start() {
    for (Table& table : tables_)
        seat(table);
}

void Match::seat(Table& table) {
    table.game = begun_ < plan_.games ? std::optional(begun_++) : std::nullopt;
    if (!table.game)
        return;
    Game opening = plan_.openings[static_cast<std::size_t>(*table.game / 2) % plan_.openings.size()];
    opening.tags().set("Round", std::to_string(*table.game + 1));
    const auto odds = recogniseOdds(opening);
    table.players->play(std::move(opening),
                        odds ? odds->giver : allColors[static_cast<std::size_t>(*table.game % 2)]);
}

void Match::record(Table& table, const PlayedGame& played) {
    const GameScore score = scoreFor(played.firstsColor, played.game.result());
    standings_.addGame(score);
    if (const auto [other, isFirst] = unpaired_.emplace(*table.game / 2, score); !isFirst)
        standings_.addPair(other->second, score);
    const bool isAnswered = plan_.test && std::abs(standings_.logLikelihoodRatio(*plan_.test)) >= Sprt::bound;
    if (isAnswered || played.fault == EngineFault::CannotStart)
        plan_.games = begun_;
    emit gameEnded(played);
    seat(table);
    if (std::ranges::none_of(tables_, [](const Table& other) { return other.game.has_value(); }))
        emit finished();
}

} // namespace adoube
