#include "library/folding.h"

#include "notation/ascii.h"
#include "notation/utf8.h"

namespace adoube {
namespace {

// The plain letter of each code, from U+00C0 and from U+1E00 on. A star marks one that has none.
constexpr std::string_view plainLatin =
    "aaaaaa*ceeeeiiiidnooooo ouuuuy**aaaaaa*ceeeeiiiidnooooo ouuuuy*yaaaaaaccccccccddddeeeeeeeeeegggg"
    "gggghhhhiiiiiiiiii**jjkkkllllllllllnnnnnnnnnoooooo**rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"
    "********************************oo*************uu****************************aaiioouuuuuuuuuu*aa"
    "aa****ggkkoooo**j***gg**nnaa****aaaaeeeeiiiioooorrrruuuusstt**hh";
constexpr std::string_view plainLatinAdditions =
    "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooooooopppprrrrrrrr"
    "ssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy******aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeee"
    "eeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy";

char plainLetterOf(char32_t code) {
    if (code >= 0xc0 && code - 0xc0 < plainLatin.size())
        return plainLatin[code - 0xc0];
    if (code >= 0x1e00 && code - 0x1e00 < plainLatinAdditions.size())
        return plainLatinAdditions[code - 0x1e00];
    return '*';
}

std::string_view ligatureOf(char32_t code) {
    for (const auto& [signs, letters] : {std::pair<std::u32string_view, std::string_view>(U"Ææ", "ae"),
                                         {U"Œœ", "oe"},
                                         {U"ßẞ", "ss"},
                                         {U"Þþ", "th"},
                                         {U"Ĳĳ", "ij"}}) {
        if (signs.find(code) != std::u32string_view::npos)
            return letters;
    }
    return {};
}

char32_t smallGreekOrCyrillic(char32_t code) {
    constexpr std::u32string_view accented = U"ЁёΆάΈέΉήΊίϊΌόΎύϋΏώς";
    constexpr std::u32string_view plain = U"ееααεεηηιιιοουυυωωσ";
    if (const std::size_t place = accented.find(code); place != std::u32string_view::npos)
        return plain[place];
    if ((code >= U'А' && code <= U'Я') || (code >= U'Α' && code <= U'Ω'))
        return code + 0x20;
    return code >= U'Ѐ' && code <= U'Џ' ? code + 0x50 : code;
}

/// An apostrophe parts no words, so that "O'Kelly" and "OKelly" are one man.
bool isSilent(char32_t code) {
    return code == '\'' || code == '`' || code == U'’' || code == U'´' || (code >= 0x300 && code <= 0x36f);
}

void endWord(std::string& text) {
    if (!text.empty() && text.back() != ' ')
        text += ' ';
}

} // namespace

std::string folded(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [code, length] = utf8::first(text);
        const char letter = code < 0x80 ? ascii::toLower(text.front()) : plainLetterOf(code);
        text.remove_prefix(length);
        if (ascii::isLower(letter) || ascii::isDigit(letter))
            result += letter;
        else if (isSilent(code))
            continue;
        else if (code < 0xc0 || letter == ' ' || utf8::isBlank(code) || (code >= 0x2010 && code <= 0x2027))
            endWord(result);
        else if (const std::string_view letters = ligatureOf(code); !letters.empty())
            result += letters;
        else
            utf8::append(result, smallGreekOrCyrillic(code));
    }
    if (result.ends_with(' '))
        result.pop_back();
    return result;
}

} // namespace adoube
