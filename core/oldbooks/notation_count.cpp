#include "oldbooks/book.h"

#include "notation/ascii.h"
#include "oldbooks/cell.h"
#include "pgn/scanning.h"
#include "pgn/token_shapes.h"

namespace adoube {
namespace {

/// Enough for the beginning of the longest phrase.
constexpr std::size_t glance = 80;

/// "Q-b3" and "B-b5" fit both grammars, but descriptive files are capitals wherever its men are.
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
    const books::Page page(text.substr(0, glance));
    const auto match = descriptive::leadingPhrase(page.words(books::leadAt(page, 0).end, page.size()));
    return match && match->phrase.mover.role && match->phrase.deed != descriptive::Deed::Any;
}

} // namespace

NotationCount countNotations(std::string_view text) {
    NotationCount count;
    for (std::size_t at = 0; at < text.size() && !count.isConclusive(); ++at) {
        const char before = at == 0 ? '\n' : text[at - 1];
        if (text[at] == '{') {
            at = std::min(text.find('}', at), text.size());
        } else if (ascii::isDigit(text[at]) && !ascii::isDigit(before) && !ascii::isLetter(before)) {
            if (isAlgebraic(text.substr(at + moveNumberLength(text.substr(at)), glance)))
                ++count.algebraic;
            else if (isDescriptive(text.substr(before == '"' ? at - 1 : at)))
                ++count.descriptive;
        } else if (isLineEndByte(before) && !isLineEndByte(text[at])) {
            // Fractions, and scores without numbers.
            const std::string_view line = ascii::trimmed(firstLine(text.substr(at, glance)));
            if (isAlgebraic(line))
                ++count.algebraic;
            else if (!line.empty() && ascii::isLetter(line.front()) && isDescriptive(line))
                ++count.descriptive;
        }
    }
    return count;
}

} // namespace adoube
