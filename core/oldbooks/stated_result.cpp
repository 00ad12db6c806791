#include "oldbooks/stated_result.h"

#include "notation/ascii.h"
#include "oldbooks/prose.h"
#include "pgn/token_shapes.h"

#include <algorithm>

namespace adoube::oldbooks {
namespace {

using Verdict = StatedResult::Verdict;

constexpr std::size_t longestStatement = 200;

std::optional<StatedResult> resultFromMarker(std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(" \t\r\n.,;|("), text.size());
    const auto marker = leadingResult(text.substr(start));
    if (!marker || marker->result == Result::Unfinished)
        return std::nullopt;
    return StatedResult{marker->result == Result::Draw ? Verdict::Draw : Verdict::Wins,
                        marker->result == Result::WhiteWins ? Color::White : Color::Black, true,
                        start + marker->length};
}

Verdict verdictAt(std::span<const std::string> words, std::size_t at) {
    const std::string& word = words[at];
    const std::string_view before = at > 0 ? std::string_view(words[at - 1]) : "";
    const std::string_view after = at + 1 < words.size() ? std::string_view(words[at + 1]) : "";
    if (isOneOf(word, "resigns resigned resign surrenders surrendered abandons abandoned") ||
        (word == "up" && isOneOf(before, "gave gives") && (after.empty() || words.back() == "game")))
        return Verdict::Resigns;
    if (word == "save" && (before == "cannot" || before == "possibly"))
        return Verdict::Loses;
    if (isOneOf(word, "draw drawn draws remis stalemate"))
        return Verdict::Draw;
    // "Wins a pawn" and "loses time" are not results.
    const bool isOfTheGame =
        after.empty() || isOneOf(after, "in easily on by after shortly with") ||
        (after == "the" && at + 2 < words.size() && isOneOf(words[at + 2], "game queen ending"));
    if (isOneOf(word, "loses lost") || (word == "lose" && before == "must"))
        return isOfTheGame ? Verdict::Loses : Verdict::None;
    if (isOneOf(word, "wins won") || (word == "win" && before == "must"))
        return isOfTheGame || words[0] == "and" ? Verdict::Wins : Verdict::None;
    if (isOneOf(word, "mate mates checkmate checkmates mated checkmated") && before != "be")
        return isOneOf(before, "is was") ? Verdict::Loses : Verdict::Wins;
    return Verdict::None;
}

} // namespace

Result StatedResult::resultWith(Color toMove) const {
    switch (verdict) {
    case Verdict::Resigns:
    case Verdict::Loses: return winFor(opposite(side.value_or(toMove)));
    case Verdict::Wins: return winFor(side.value_or(opposite(toMove)));
    case Verdict::Draw: return Result::Draw;
    case Verdict::None: break;
    }
    return Result::Unfinished;
}

StatedResult statedResultIn(std::string_view text) {
    text = text.substr(0, longestStatement);
    if (const auto marked = resultFromMarker(text))
        return *marked;
    const Sentence sentence = firstSentence(text);
    const std::vector<std::string>& words = sentence.words;
    StatedResult statedResult{.length = sentence.length};
    for (std::size_t i = 0; i < words.size() && i < 10; ++i) {
        if (isOneOf(words[i], "if would might could should ought not no threatening threatens threat avoid "
                              "prevent otherwise because for or after to"))
            break;
        if (isOneOf(words[i], "white black"))
            statedResult.side = words[i] == "white" ? Color::White : Color::Black;
        statedResult.verdict = verdictAt(words, i);
        if (statedResult.verdict != Verdict::None) {
            statedResult.isResultOnly = std::ranges::all_of(words, [](const std::string& word) {
                return isOneOf(word, "and white black resigns resigned surrenders abandons abandoned the "
                                     "game was is a draw drawn agreed");
            });
            return statedResult;
        }
    }
    // A long sentence may end in the result: "The game went on for some moves, and Black resigned."
    if (words.size() > 2 && words.back() == "resigned" && isOneOf(words[words.size() - 2], "white black"))
        return {Verdict::Resigns, words[words.size() - 2] == "white" ? Color::White : Color::Black, false,
                sentence.length};
    return statedResult;
}

bool isResultMarkerAt(const TokenizedText& tokens, std::size_t index) {
    const Word& word = tokens[index];
    const bool mayBeOne =
        tokens.from(index).at(Term::Number, Term::Nought, Term::Other) && word.value <= 1 && !word.hasStop;
    return mayBeOne && !ascii::isLetter(tokens.text()[word.begin]) &&
           resultFromMarker(tokens.text().substr(word.begin, 16));
}

bool isResultStatedAt(const TokenizedText& tokens, std::size_t index) {
    if (isResultMarkerAt(tokens, index))
        return true;
    Cursor cursor = tokens.from(index);
    cursor.take(Term::Number);
    cursor.take(Term::Dots);
    cursor.take(Term::And);
    cursor.take(Term::White, Term::Black);
    return cursor.at(Term::Mate) ||
           (cursor.at(Term::Other) && isOneOf(ascii::lowered(tokens.spelling(cursor.index()).substr(0, 4)),
                                              "resi draw wins lose surr aban"));
}

} // namespace adoube::oldbooks
