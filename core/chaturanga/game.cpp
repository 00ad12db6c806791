#include "chaturanga/game.h"

#include "notation/ascii.h"

#include <algorithm>
#include <random>

namespace adoube::chaturanga {
namespace {

constexpr EnumArray<Strength, std::string_view, allStrengths.size()> strengthWords{
    {"easy", "medium", "strong"}};
constexpr std::string_view seedTag = "AdoubeDieSeed";

int occurrencesOfLast(const Game& game) {
    int count = 0;
    for (std::size_t turns = 0; turns <= game.length(); ++turns)
        count += game.positionAt(turns).repeats(game.lastPosition()) ? 1 : 0;
    return count;
}

} // namespace

std::string toText(const Seats& seats) {
    std::string text;
    for (const std::optional<Strength> seat : seats)
        text.append(text.empty() ? "" : " ").append(seat ? strengthWords[*seat] : "person");
    return text;
}

Seats parseSeats(std::string_view text) {
    std::vector<std::string_view> words = ascii::words(text);
    words.resize(allArmies.size());
    Seats seats;
    for (const Army army : allArmies) {
        for (const Strength strength : allStrengths) {
            if (words[static_cast<std::size_t>(army)] == strengthWords[strength])
                seats[army] = strength;
        }
    }
    return seats;
}

std::optional<Army> firstPersonIn(const Seats& seats, Army first) {
    for (std::size_t tried = 0; tried < allArmies.size(); ++tried, first = nextAfter(first)) {
        if (!seats[first])
            return first;
    }
    return std::nullopt;
}

bool Line::operator==(const Line&) const = default;

void Game::useDie(std::uint32_t seed) {
    tags.set("Die", "1");
    tags.set(seedTag, std::to_string(seed));
}

std::optional<Throw> Game::nextThrow() const {
    if (!hasDie())
        return std::nullopt;
    std::seed_seq seeds{ascii::parseNumber<std::uint32_t>(tags.value(seedTag)).value_or(0),
                        static_cast<std::uint32_t>(length())};
    return allThrows[std::mt19937(seeds)() % allThrows.size()];
}

void Game::play(const Turn& turn) {
    const Position after = turn.move ? lastPosition().after(*turn.move) : lastPosition().afterPass();
    mainLine.turns.push_back({turn, after});
}

void Game::truncate(std::size_t turns) {
    mainLine.turns.resize(std::min(turns, length()));
    setOutcome(std::nullopt);
}

std::optional<Outcome> Game::outcome() const {
    if (const auto decided = lastPosition().outcome())
        return decided;
    if (lastPosition().setup().quietPlies >= quietPlyLimit)
        return Outcome{.reason = EndReason::QuietPlies};
    if (!hasDie() && occurrencesOfLast(*this) >= 3)
        return Outcome{.reason = EndReason::Threefold};
    switch (resultMarkedBy(tags.value("Result")).value_or(Result::Unfinished)) {
    case Result::WhiteWins: return Outcome{Team::RedAndYellow, EndReason::Resignation};
    case Result::BlackWins: return Outcome{Team::GreenAndBlack, EndReason::Resignation};
    case Result::Draw: return Outcome{.reason = EndReason::Agreement};
    case Result::Unfinished: break;
    }
    return std::nullopt;
}

void Game::setOutcome(const std::optional<Outcome>& outcome) {
    tags.set("Result", resultMarker(resultOf(outcome)));
}

std::string_view playerTagOf(Army army) {
    return ByArmy<std::string_view>{{"Red", "Green", "Yellow", "Black"}}[army];
}

Result resultOf(const std::optional<Outcome>& outcome) {
    if (!outcome)
        return Result::Unfinished;
    if (!outcome->winner)
        return Result::Draw;
    return outcome->winner == Team::RedAndYellow ? Result::WhiteWins : Result::BlackWins;
}

ByTeam<int> stakesOf(const Game& game, std::size_t turns) {
    ByTeam<int> stakes;
    Bitboard enteredThrones;
    for (std::size_t index = 0; index < turns; ++index) {
        const std::optional<Move> move = game.mainLine.turns[index].turn.move;
        if (!move)
            continue;
        const Board& board = game.positionAt(index).board();
        const Team team = teamOf(game.positionAt(index).turn());
        const bool isKingsMove = board.pieces(Kind::King).contains(move->from);
        const auto enemies = armiesOf(opposite(team));
        const auto* const owner = std::ranges::find(enemies, move->to, throneOf);
        const bool entersThrone = isKingsMove && owner != enemies.end();
        const bool takesOwner = entersThrone && board.pieces(*owner, Kind::King).contains(move->to);
        if (board.kings(opposite(team)) == move->to) {
            stakes[team] += (isKingsMove ? 2 : 1) * (takesOwner ? 2 : 1);
        } else if (entersThrone && !enteredThrones.contains(move->to)) {
            enteredThrones |= move->to;
            stakes[team] += takesOwner ? 2 : 1;
        }
    }
    return stakes;
}

} // namespace adoube::chaturanga
