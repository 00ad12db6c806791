#include "pgn/spelling_search.h"

#include <algorithm>

namespace adoube {
namespace {

/// These bound the work on one game, since each pawn-or-piece choice doubles the number of readings.
constexpr std::size_t maxRetries = 64;
constexpr std::size_t maxTokensRetried = 200'000;

/// The next combination of choices to try, depth first, or none after the last.
std::optional<std::vector<MoverKind>> nextChoices(const std::vector<PawnOrPieceChoice>& choicesMade) {
    std::vector<MoverKind> choices(choicesMade.size());
    std::ranges::transform(choicesMade, choices.begin(), &PawnOrPieceChoice::choice);
    while (!choices.empty() && choices.back() == MoverKind::Piece)
        choices.pop_back();
    if (choices.empty())
        return std::nullopt;
    choices.back() = MoverKind::Piece;
    return choices;
}

bool readsBetter(const Movetext& challenger, const Movetext& best) {
    return std::pair(!challenger.hasBadMove, challenger.movesRead) >
           std::pair(!best.hasBadMove, best.movesRead);
}

Movetext readInSpelling(const Game& game, std::span<const Token> tokens, Spelling spelling) {
    Movetext best = buildMovetext(game, tokens, spelling, {});
    auto choices = nextChoices(best.choicesMade);
    for (std::size_t retries = 1;
         choices && retries <= maxRetries && retries * tokens.size() <= maxTokensRetried; ++retries) {
        Movetext other = buildMovetext(game, tokens, spelling, *choices);
        choices = nextChoices(other.choicesMade);
        if (!best.hasBadMove && !other.hasBadMove) {
            const auto difference =
                std::ranges::mismatch(best.choicesMade, other.choicesMade, {}, &PawnOrPieceChoice::choice,
                                      &PawnOrPieceChoice::choice);
            best.problems.push_back(difference.in1->problem);
            break;
        }
        if (readsBetter(other, best))
            best = std::move(other);
    }
    return best;
}

/// Whether the game shows evidence of these letters. One mistake in an English game must not turn a rook into
/// a French king, or a king into a Russian knight.
bool hasEvidenceOf(const Movetext& read, PieceLetters letters) {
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
            if (!best || (hasEvidenceOf(read, letters) && readsBetter(read, *best)))
                best = std::move(read);
            if (!best->hasBadMove || best->isPastLimit)
                return std::move(*best);
        }
    }
    return std::move(*best);
}

} // namespace adoube
