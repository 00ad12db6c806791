#include "search/human/romantic_style.h"

#include "notation/ascii.h"
#include "notation/san.h"
#include "search/static_exchange.h"

namespace adoube {
namespace {

constexpr auto whiteGambits = std::to_array<std::string_view>({
    "e4 e5 f4 exf4 Nf3 g5 Bc4 g4 O-O gxf3 Qxf3 Qf6 e5",     // Muzio
    "e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Ne5 Qh4 Kf1",              // Salvio
    "e4 e5 f4 exf4 Nf3 g5 h4 g4 Ne5",                       // Kieseritzky
    "e4 e5 f4 exf4 Nf3 g5 h4 g4 Ng5 h6 Nxf7",               // Allgaier
    "e4 e5 f4 exf4 Bc4 Qh4 Kf1",                            // Bishop's
    "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O",     // Evans
    "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3", // Fegatello
    "e4 e5 Nf3 Nc6 d4 exd4 Bc4 Bb4 c3 dxc3 O-O",            // Scotch
    "e4 e5 Nf3 Nf6 Nxe5 d6 Nxf7 Kxf7 d4",                   // Cochrane
    "e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2",                  // Danish
    "e4 c5 d4 cxd4 c3 dxc3 Nxc3",                           // Morra
    "e4 c5 b4 cxb4 a3",                                     // Wing
    "e4 e6 Nf3 d5 e5 c5 b4 cxb4 a3",                        // French Wing
    "e4 c6 d4 d5 Nc3 dxe4 f3 exf3 Nxf3",                    // Rasa
    "e4 d5 d4 dxe4 Nc3 Nf6 f3",                             // Blackmar
});

constexpr auto blackGambits = std::to_array<std::string_view>({
    "e4 e5 f4 d5 exd5 e4",                        // Falkbeer
    "e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Ne5 Qh4 Kf1 f3", // Cochrane's
    "e4 e5 Nf3 f5",                               // Greco
    "e4 e5 Nf3 d6 d4 f5",                         // Philidor's
    "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5",      // Two Knights
    "e4 e5 Nf3 Nc6 Bb5 f5",                       // Jaenisch
    "e4 e5 Bc4 f5",                               // Calabrese
    "d4 d5 c4 e5 dxe5 d4",                        // Albin
    "d4 Nf6 c4 e5 dxe5 Ng4",                      // Budapest
    "f4 e5 fxe5 d6",                              // From
    "c4 e5 Nc3 f5",
    "Nf3 f5",
});

int kingZoneAttackers(const Position& position, Color attacker) {
    Bitboard pieces;
    for (const Square square : kingAttacks(position.king(opposite(attacker))))
        pieces |= position.board().attackers(attacker, square);
    return pieces.count();
}

} // namespace

std::optional<Move> gambitMove(const Position& position, std::mt19937& random) {
    std::vector<Move> moves;
    using Lines = std::span<const std::string_view>;
    for (const std::string_view line :
         position.turn() == Color::White ? Lines(whiteGambits) : Lines(blackGambits)) {
        Position reached;
        for (const std::string_view san : ascii::words(line)) {
            const Move move = *parseSan(reached, san);
            if (reached.key() == position.key())
                moves.push_back(move);
            reached.play(move);
        }
    }
    return moves.empty() ? std::nullopt : std::optional(moves[random() % moves.size()]);
}

float romanticBonus(const Position& position, Move move) {
    const Color us = position.turn();
    const Position next = position.after(move);
    const int addedAttackers = kingZoneAttackers(next, us) - kingZoneAttackers(position, us);
    const bool isSacrifice = !staticExchangeAtLeast(position, move, 0) && kingZoneAttackers(position, us) > 0;
    const bool exchangesQueens =
        position.capturedBy(move) == Role::Queen && position.board().roleAt(move.from()) == Role::Queen;
    return 0.7F * static_cast<float>(addedAttackers) + (next.inCheck() ? 1.0F : 0) +
           (isSacrifice ? 1.5F : 0) - (exchangesQueens ? 1.5F : 0);
}

} // namespace adoube
