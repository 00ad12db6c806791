#include "uci/info.h"

#include "notation/coordinates.h"

namespace adoube::uci {
namespace {

std::optional<Score> parseScore(Words words, Color mover) {
    if (contains(words, "lowerbound") || contains(words, "upperbound"))
        return std::nullopt;
    // Clamping keeps an absurd number from overflowing, and a centipawn score from outranking a mate.
    if (const auto moves = numberAfter(words, "mate"))
        return Score::mate(*moves > 0 ? mover : opposite(mover), std::abs(std::clamp(*moves, -9'999, 9'999)));
    if (const auto centipawns = numberAfter(words, "cp"))
        return Score::centipawns(mover, std::clamp(*centipawns, -50'000, 50'000));
    return std::nullopt;
}

std::string scoreText(Score score, Color mover) {
    if (const auto mate = score.forcedMate())
        return "mate " + std::to_string(mate->winner == mover ? mate->moves : -mate->moves);
    return "cp " + std::to_string(score.centipawnsFor(mover));
}

} // namespace

std::optional<SearchLine> parseInfo(Words words, const Position& position) {
    words = before(words, "string");
    const auto score = parseScore(words, position.turn());
    if (!score)
        return std::nullopt;
    SearchLine line{.place = numberAfter(words, "multipv").value_or(1),
                    .depth = numberAfter(words, "depth").value_or(0),
                    .score = *score,
                    .nodes = numberAfter<std::uint64_t>(words, "nodes").value_or(0),
                    .elapsed =
                        std::chrono::milliseconds(numberAfter<std::uint32_t>(words, "time").value_or(0))};
    Position reached = position;
    for (const std::string_view word : after(words, "pv")) {
        const auto move = parseCoordinates(reached, word);
        if (!move)
            break;
        line.moves.push_back(*move);
        reached.play(*move);
    }
    // A line that starts with an illegal move belongs to some other position.
    if ((line.moves.empty() && !after(words, "pv").empty()) || line.place < 1)
        return std::nullopt;
    return line;
}

std::string infoLine(const SearchLine& line, Color mover, Variant variant) {
    const auto time = static_cast<std::uint64_t>(line.elapsed.count());
    std::string text = "info depth " + std::to_string(line.depth) + " multipv " + std::to_string(line.place) +
                       " score " + scoreText(line.score, mover) + " nodes " + std::to_string(line.nodes) +
                       " nps " + std::to_string(line.nodes * 1000 / std::max<std::uint64_t>(1, time)) +
                       " time " + std::to_string(time) + " pv";
    for (const Move move : line.moves)
        text.append(" ").append(toCoordinates(move, variant));
    return text;
}

} // namespace adoube::uci
