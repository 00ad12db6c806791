#include "uci/commands.h"

#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/letters.h"

#include <cmath>

namespace adoube::uci {
namespace {

std::string causeOf(FenField field) {
    switch (field) {
    case FenField::Placement: return "the placement cannot be read";
    case FenField::Turn: return "the side to move cannot be read";
    case FenField::Castling: return "the castling rights cannot be read";
    case FenField::EnPassant: return "the en passant square cannot be read";
    case FenField::Counters: return "the move counters cannot be read";
    }
    return {};
}

std::string causeOf(SetupError error) {
    const std::string side = error.color == Color::White ? "White" : "Black";
    switch (error.fault) {
    case SetupFault::NoKing: return side + " has no king";
    case SetupFault::SeveralKings: return side + " has more than one king";
    case SetupFault::TooManyPawns: return side + " has more than eight pawns";
    case SetupFault::TooManyPieces: return side + " has more than sixteen men";
    case SetupFault::PawnOnBackRank: return side + " has a pawn on the first or last rank";
    case SetupFault::WaitingSideInCheck: return side + " is in check but not to move";
    case SetupFault::ImpossibleCheck: return side + " is in a check that no move could give";
    case SetupFault::ImpossibleEnPassant: return side + " has no pawn that just passed the en passant square";
    }
    return {};
}

/// Reads the limit after `keyword`, clamped from 0 to `most`. Some programs send fractions. An unreadable
/// value counts as zero, because a search without a limit would never give a move.
template <typename Number>
std::optional<Number> limitAfter(Words words, std::string_view keyword, Number most) {
    if (!contains(words, keyword))
        return std::nullopt;
    const double value = numberAfter<double>(words, keyword).value_or(0);
    return value > 0 ? static_cast<Number>(std::min(value, static_cast<double>(most))) : Number{};
}

} // namespace

Variant variantOf(const History& history, Variant declared) {
    if (history.start().isShatranj())
        return Variant::Shatranj;
    if (declared == Variant::Shatranj)
        declared = Variant::Standard;
    return history.start().needsChess960() ? Variant::Chess960 : declared;
}

std::string positionCommand(const History& history, Variant variant) {
    Position start = history.start();
    std::span<const Move> moves = history.moves();
    // Leading positions that other engines cannot handle are skipped: those with too many promoted pieces, or
    // with a right to castle without the rook.
    for (;
         !moves.empty() && (hasTooManyPromotedPieces(start.board()) || start.rooklessCastlingCorners().any());
         moves = moves.subspan(1))
        start.play(moves.front());
    std::string command =
        start == Position::start(start.ruleset()) ? "position startpos" : "position fen " + toFen(start);
    if (!moves.empty())
        command += " moves";
    for (const Move move : moves)
        command.append(" ").append(toCoordinates(move, variant));
    return command;
}

std::string goCommand(const SearchRequest& request, Variant variant) {
    const SearchLimits& limits = request.limits;
    std::string command = limits.isUnlimited() ? "go infinite" : "go";
    // Each limit is at least 1, because engines read zero as no limit.
    const auto add = [&]<typename Number>(std::string_view name, Number number) {
        command.append(" ").append(name).append(" ").append(std::to_string(std::max(number, Number{1})));
    };
    if (limits.depth)
        add("depth", *limits.depth);
    if (limits.nodes)
        add("nodes", *limits.nodes);
    if (limits.moveTime)
        add("movetime", limits.moveTime->count());
    // Ethereal ignores node limits, and moves at once unless it is given a time. This time is never reached.
    else if (request.maxProcessorTime && limits.nodes && !limits.clock)
        add("movetime", std::chrono::milliseconds(std::chrono::hours(24)).count());
    if (const auto& clock = limits.clock) {
        // Some engines require both clocks, so the time of the side to move is sent for both.
        add("wtime", clock->remaining.count());
        add("btime", clock->remaining.count());
        if (clock->increment.count() > 0) {
            add("winc", clock->increment.count());
            add("binc", clock->increment.count());
        }
        if (clock->movesToGo)
            add("movestogo", *clock->movesToGo);
    }
    if (!request.onlyMoves.empty())
        command += " searchmoves";
    for (const Move move : request.onlyMoves)
        command.append(" ").append(toCoordinates(move, variant));
    return command;
}

Expected<History, std::string> parsePosition(Words words, Variant variant) {
    History history(Position::start(rulesetOf(variant)));
    if (contains(words, "fen")) {
        const auto start = parseFen(joined(after(words, "fen", {"moves"})), variant);
        if (!start)
            return "bad FEN: " + std::visit([](auto error) { return causeOf(error); }, start.error());
        history = History(*start);
    } else if (!contains(words, "startpos")) {
        return std::string("position needs startpos or fen");
    } else if (!after(words, "startpos", {"moves"}).empty()) {
        return std::string("only moves may follow startpos");
    }
    for (const std::string_view word : after(words, "moves")) {
        const bool passes = word == "0000" && !history.current().inCheck();
        const auto move = passes ? Move::pass() : parseCoordinates(history.current(), word);
        if (!move)
            return "illegal move " + std::string(word) + " in " + toFen(history.current());
        history.play(*move);
    }
    return history;
}

std::optional<Square> enPassantFieldOf(Words words) {
    const Words fen = after(words, "fen", {"moves"});
    return fen.size() > 3 ? parseSquare(fen[3]) : std::nullopt;
}

std::vector<std::string_view> unreadableLimits(Words words) {
    std::vector<std::string_view> keywords{"depth", "nodes", "mate", "movetime", "wtime",
                                           "btime", "winc",  "binc", "movestogo"};
    std::erase_if(keywords, [words](std::string_view keyword) {
        return !contains(words, keyword) || !std::isnan(numberAfter<double>(words, keyword).value_or(NAN));
    });
    return keywords;
}

SearchLimits parseLimits(Words words, Color mover) {
    using std::chrono::milliseconds;
    const auto timeAfter = [&](std::string_view keyword) -> std::optional<milliseconds> {
        // Times are capped at a year, so that they cannot overflow a deadline.
        const auto time = limitAfter(words, keyword, milliseconds(std::chrono::years(1)).count());
        return time ? std::optional(milliseconds(*time)) : std::nullopt;
    };
    constexpr int mostMoves = 10'000;
    constexpr std::uint64_t mostNodes = std::uint64_t{1} << 53;
    SearchLimits limits{.depth = limitAfter(words, "depth", mostMoves),
                        .nodes = limitAfter(words, "nodes", mostNodes),
                        .moveTime = timeAfter("movetime")};
    // The extra plies make up for the search's reductions.
    if (const auto mate = limitAfter(words, "mate", mostMoves); mate && !limits.depth)
        limits.depth = 2 * *mate + 6;
    const bool white = mover == Color::White;
    if (const auto remaining = timeAfter(white ? "wtime" : "btime")) {
        const auto moves = limitAfter(words, "movestogo", mostMoves);
        limits.clock = {.remaining = *remaining,
                        .increment = timeAfter(white ? "winc" : "binc").value_or(milliseconds(0)),
                        .movesToGo = moves > 0 ? moves : std::nullopt};
    }
    return limits;
}

} // namespace adoube::uci
