#include "oldbooks/book.h"

#include "notation/ascii.h"
#include "oldbooks/printed_move.h"
#include "pgn/scanning.h"
#include "pgn/token_shapes.h"

namespace adoube {
namespace {

/// This many bytes are enough to recognise the beginning of any move.
constexpr std::size_t sampleLength = 80;

/// Whether the text begins with an algebraic move. "Q-b3" and "B-b5" fit both notations, but count as
/// algebraic, since a descriptive move with a capital for its piece has one for its file too.
bool isAlgebraic(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t.\r\n"), text.size()));
    const std::string_view move = text.substr(0, moveLength(text));
    for (std::size_t i = 1; i < move.size(); ++i) {
        if (move[i - 1] >= 'a' && move[i - 1] <= 'h' && move[i] >= '1' && move[i] <= '8')
            return true;
    }
    return false;
}

bool isDescriptive(std::string_view text) {
    const oldbooks::TokenizedText tokens(text.substr(0, sampleLength));
    const auto match =
        descriptive::leadingPhrase(tokens.words(oldbooks::prefixAt(tokens, 0).end, tokens.size()));
    return match && match->phrase.mover.role && match->phrase.action != descriptive::PhraseAction::Any;
}

} // namespace

NotationCount countNotations(std::string_view text) {
    NotationCount count;
    for (std::size_t at = 0; at < text.size() && !count.isConclusive(); ++at) {
        const char before = at == 0 ? '\n' : text[at - 1];
        if (text[at] == '{') {
            at = std::min(text.find('}', at), text.size());
        } else if (ascii::isDigit(text[at]) && !ascii::isDigit(before) && !ascii::isLetter(before)) {
            if (isAlgebraic(text.substr(at + moveNumberLength(text.substr(at)), sampleLength)))
                ++count.algebraic;
            else if (isDescriptive(text.substr(before == '"' ? at - 1 : at)))
                ++count.descriptive;
        } else if (isLineEndByte(before) && !isLineEndByte(text[at])) {
            // Moves printed as fractions, and scores without numbers, have a move at the start of a line.
            const std::string_view line = ascii::trimmed(firstLine(text.substr(at, sampleLength)));
            if (isAlgebraic(line))
                ++count.algebraic;
            else if (!line.empty() && ascii::isLetter(line.front()) && isDescriptive(line))
                ++count.descriptive;
        }
    }
    return count;
}

} // namespace adoube
