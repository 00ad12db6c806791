#include "uci/arguments.h"

namespace adoube::uci {

bool contains(Words words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

Words after(Words words, std::string_view keyword, std::initializer_list<std::string_view> endings) {
    const auto found = std::ranges::find(words, keyword);
    if (found == words.end())
        return {};
    return {found + 1, std::find_first_of(found + 1, words.end(), endings.begin(), endings.end())};
}

Words before(Words words, std::string_view keyword) {
    return {words.begin(), std::ranges::find(words, keyword)};
}

std::string joined(Words words) {
    std::string text;
    for (const std::string_view word : words)
        text.append(text.empty() ? "" : " ").append(word);
    return text;
}

Words fromCommand(Words words, std::initializer_list<std::string_view> commands) {
    return {std::ranges::find_first_of(words, commands), words.end()};
}

} // namespace adoube::uci
