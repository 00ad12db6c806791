#include "pgn/spelling_search.h"

#include <algorithm>

namespace adoube {
namespace {

/// Bounds the work on one game, since each doubt doubles the readings.
constexpr std::size_t mostRetries = 64;
constexpr std::size_t mostTokensRetried = 200'000;

/// The next combination, depth first; none after the last.
std::optional<std::vector<Mover>> nextChoices(const std::vector<Doubt>& doubts) {
    std::vector<Mover> choices(doubts.size());
    std::ranges::transform(doubts, choices.begin(), &Doubt::choice);
    while (!choices.empty() && choices.back() == Mover::Piece)
        choices.pop_back();
    if (choices.empty())
        return std::nullopt;
    choices.back() = Mover::Piece;
    return choices;
}

bool readsBetter(const Movetext& challenger, const Movetext& best) {
    return std::pair(!challenger.hasBadMove, challenger.movesRead) >
           std::pair(!best.hasBadMove, best.movesRead);
}

Movetext readInSpelling(const Game& game, std::span<const Token> tokens, Spelling spelling) {
    Movetext best = buildMovetext(game, tokens, spelling, {});
    auto choices = nextChoices(best.doubts);
    for (std::size_t retries = 1;
         choices && retries <= mostRetries && retries * tokens.size() <= mostTokensRetried; ++retries) {
        Movetext other = buildMovetext(game, tokens, spelling, *choices);
        choices = nextChoices(other.doubts);
        if (!best.hasBadMove && !other.hasBadMove) {
            const auto parting =
                std::ranges::mismatch(best.doubts, other.doubts, {}, &Doubt::choice, &Doubt::choice);
            best.flaws.push_back(parting.in1->flaw);
            break;
        }
        if (readsBetter(other, best))
            best = std::move(other);
    }
    return best;
}

/// One slip in an English game must not turn a rook into a French king, or a king into a Russian knight.
bool isAttested(const Movetext& read, PieceLetters letters) {
    const bool hasNoRook = read.game.start().board().pieces(Role::Rook).empty();
    return letters == PieceLetters::English || read.hasForeignLetter ||
           (letters == PieceLetters::French && hasNoRook);
}

} // namespace

Movetext readMovetext(const Game& game, std::span<const Token> tokens) {
    std::optional<Movetext> best;
    for (const LetterCase letterCase : {LetterCase::Kept, LetterCase::Ignored}) {
        for (const PieceLetters letters : allPieceLetters) {
            Movetext read = readInSpelling(game, tokens, {letters, letterCase});
            if (!best || (isAttested(read, letters) && readsBetter(read, *best)))
                best = std::move(read);
            if (!best->hasBadMove || best->isPastLimit)
                return std::move(*best);
        }
    }
    return std::move(*best);
}

} // namespace adoube
