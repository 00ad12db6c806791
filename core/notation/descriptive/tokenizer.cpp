#include "notation/descriptive/tokenizer.h"

#include "notation/ascii.h"
#include "notation/descriptive/vocabulary.h"
#include "notation/utf8.h"

#include <algorithm>
#include <utility>

namespace adoube::descriptive {
namespace {

constexpr int tabWidth = 8;
constexpr std::size_t longestKnownWord = 16;

bool isApostrophe(char32_t code) {
    return code == '\'' || code == U'’' || code == U'‘' || code == U'ʼ' || code == U'´' || code == '`';
}

bool isWordLetter(char32_t code) {
    return code < 0x80 ? ascii::isLetter(static_cast<char>(code))
                       : code >= 0xc0 && code < 0x250 && code != U'×' && code != U'÷';
}

Term termOfSign(char32_t code) {
    switch (code) {
    case ',':
    case ';':
    case ':': return Term::Pause;
    case '(':
    case '[':
    case '{': return Term::Open;
    case ')':
    case ']':
    case '}': return Term::Close;
    case '/': return Term::Slash;
    case '=': return Term::Equals;
    case U'±':
    case U'∓':
    case U'⩲':
    case U'⩱':
    case U'∞': return Term::Glyph;
    case U'×':
    case U'✕': return Term::Takes;
    case U'…': return Term::Dots;
    case '+':
    case U'†': return Term::Check;
    case '#':
    case U'‡': return Term::Mate;
    default: return Term::Other;
    }
}

class WordScanner {
public:
    explicit WordScanner(std::string_view text) : text_(text) {}

    std::vector<Word> run() && {
        while (at_ < text_.size()) {
            if (!skipSpace())
                readWord();
        }
        return std::move(words_);
    }

private:
    std::string_view rest() const { return text_.substr(at_); }
    char32_t codeAt(std::size_t index) const { return utf8::first(text_.substr(index)).code; }

    template <typename Predicate>
    std::size_t endOfRun(std::size_t from, Predicate belongs) const {
        while (from < text_.size() && belongs(codeAt(from)))
            from += utf8::first(text_.substr(from)).length;
        return from;
    }

    void advanceTo(std::size_t end) {
        for (; at_ < end; at_ += utf8::first(rest()).length)
            ++column_;
        at_ = end;
    }

    void widenGap(int blanks) {
        if (gap_ < Word::lineBreak)
            gap_ = std::min(gap_ + blanks, Word::lineBreak - 1);
    }

    bool skipSpace() {
        const auto [code, length] = utf8::first(rest());
        if (code == '\n' || code == '\r') {
            if (!rest().starts_with("\r\n") && !rest().starts_with("\r\r\n"))
                gap_ = gap_ < Word::lineBreak ? Word::lineBreak : Word::paragraphBreak;
            ++at_;
            column_ = 0;
        } else if (code == '\t') {
            ++at_;
            column_ += tabWidth - column_ % tabWidth;
            widenGap(tabWidth);
        } else if (code == '|' || code == U'│') {
            advanceTo(at_ + length);
            widenGap(tabWidth);
        } else if (utf8::isBlank(code)) {
            advanceTo(at_ + length);
            widenGap(1);
        } else if (const std::size_t mark = markupLength()) {
            advanceTo(at_ + mark);
        } else {
            return false;
        }
        return true;
    }

    std::size_t markupLength() const {
        if (rest().starts_with("/*") || rest().starts_with("*/"))
            return 2;
        const char sign = text_[at_];
        const bool opensLine = gap_ >= Word::lineBreak && (sign == '>' || sign == '#');
        return sign == '*' || (sign == '_' && !rest().starts_with("___")) || opensLine
                   ? 1
                   : printersMarkLength(rest());
    }

    void add(Word word, std::size_t end) {
        word.gap = std::exchange(gap_, 0);
        word.column = column_;
        word.begin = at_;
        word.end = end;
        advanceTo(end);
        words_.push_back(word);
    }

    void readWord() {
        const auto [code, length] = utf8::first(rest());
        if (code >= '0' && code <= '9')
            readNumber();
        else if (isWordLetter(code))
            readLetters();
        else if (code == '.')
            readDots();
        else if (const std::size_t verdict = verdictLength())
            add({Term::Glyph}, at_ + verdict);
        else if (utf8::isDash(code) || code == '_' || code == U'─')
            readDashes();
        else if (code == '!' || code == '?')
            add({Term::Glyph}, endOfRun(at_, [](char32_t next) { return next == '!' || next == '?'; }));
        else if (code == '+' && gap_ > 0)
            add({Term::Glyph}, at_ + length); // standing apart, it may mean the better game
        else
            add({termOfSign(code)}, at_ + length);
    }

    /// "+=", "-/+", or an "=" that no piece follows.
    std::size_t verdictLength() const {
        const std::string_view signs =
            rest().substr(0, rest().substr(0, 4).find_first_not_of("+-=/")).substr(0, 4);
        const char next = byteAt(at_ + signs.size());
        if (signs == "=")
            return ascii::isLetter(next) || (next == ' ' && ascii::isLetter(byteAt(at_ + 2))) ? 0 : 1;
        const bool isVerdict = signs.size() > 1 && signs != "++" && signs.find('+') != std::string_view::npos;
        return isVerdict && !ascii::isLetter(next) ? signs.size() : 0;
    }

    void readNumber() {
        const std::size_t end = endOfRun(at_, [](char32_t code) { return code >= '0' && code <= '9'; });
        const int value = end - at_ > 5 ? -1 : *ascii::parseNumber(text_.substr(at_, end - at_));
        const std::size_t suffixEnd = endOfRun(end, isWordLetter);
        const std::string_view suffix = text_.substr(end, suffixEnd - end);
        if (suffix == "th" || suffix == "d" || suffix == "nd" || suffix == "rd" || suffix == "st")
            add({.term = Term::Ordinal, .value = value}, suffixEnd);
        else if (value <= 0)
            add({value == 0 ? Term::Nought : Term::Other}, end);
        else
            add({.term = Term::Number, .value = value}, end);
        takeStop();
    }

    void readLetters() {
        const std::size_t end = endOfRun(at_, isWordLetter);
        const std::string letters =
            end - at_ > longestKnownWord ? std::string() : ascii::lowered(text_.substr(at_, end - at_));
        if (const auto meaning = meaningOf(letters))
            add(*meaning, end);
        else if (!addAbbreviations(letters))
            add({Term::Other}, end);
        takeStop();
        if (isApostrophe(codeAt(at_))) {
            const std::size_t letter = at_ + utf8::first(rest()).length;
            if ((codeAt(letter) == 's' || codeAt(letter) == 'S') && !ascii::isLower(byteAt(letter + 1))) {
                advanceTo(letter + 1);
                words_.back().end = at_;
                words_.back().isPossessive = true;
                words_.back().hasStop = false;
                takeStop();
            }
        }
    }

    bool addAbbreviations(std::string_view letters) {
        std::string_view left = letters;
        while (const std::size_t length = abbreviationLength(left))
            left.remove_prefix(length);
        // An "e" belongs in "PxPe.p."; without a capture it makes an English word, such as "been".
        const bool isEnglish = letters.find('e') != std::string_view::npos &&
                               letters.find('x') == std::string_view::npos && !letters.ends_with("mate") &&
                               !letters.ends_with("ch");
        if (letters.empty() || !left.empty() || isEnglish)
            return false;
        for (left = letters; !left.empty(); left.remove_prefix(abbreviationLength(left)))
            add(*meaningOf(left.substr(0, abbreviationLength(left))), at_ + abbreviationLength(left));
        return true;
    }

    char byteAt(std::size_t index) const { return index < text_.size() ? text_[index] : '\0'; }

    void takeStop() {
        if (byteAt(at_) == '.' && byteAt(at_ + 1) != '.') {
            advanceTo(at_ + 1);
            words_.back().end = at_;
            words_.back().hasStop = true;
        }
    }

    void readDots() {
        std::size_t end = at_ + 1;
        while (byteAt(end) == '.' || (byteAt(end) == ' ' && byteAt(end + 1) == '.'))
            end += byteAt(end) == '.' ? 1U : 2U;
        add({end - at_ > 1 ? Term::Dots : Term::Pause}, end);
    }

    void readDashes() {
        int count = 0;
        const std::size_t end = endOfRun(at_, [&](char32_t code) {
            return (utf8::isDash(code) || code == '_' || code == U'─') && ++count > 0;
        });
        add({count > 2 ? Term::Rule : Term::Dash}, end);
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int column_ = 0;
    int gap_ = Word::paragraphBreak;
    std::vector<Word> words_;
};

} // namespace

std::vector<Word> wordsOf(std::string_view text) {
    return WordScanner(text).run();
}

std::size_t printersMarkLength(std::string_view text) {
    if (!text.starts_with('[') && !text.starts_with('{'))
        return 0;
    const std::size_t close = text.substr(0, 16).find(text.front() == '[' ? ']' : '}');
    if (close == std::string_view::npos || close == 1)
        return 0;
    std::string_view inside = text.substr(1, close - 1);
    if (inside.size() == 1 || inside == "Illustration" || inside == "Diagram")
        return inside == "!" || inside == "?" ? 0 : close + 1;
    // A number, perhaps after a label such as "Pg".
    if (const std::size_t space = inside.find(' ');
        space != std::string_view::npos && space > 1 &&
        std::ranges::all_of(inside.substr(0, space), ascii::isLetter))
        inside.remove_prefix(space + 1);
    return std::ranges::all_of(inside, ascii::isDigit) ? close + 1 : 0;
}

} // namespace adoube::descriptive
