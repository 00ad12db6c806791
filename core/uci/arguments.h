#pragma once

#include "notation/ascii.h"

#include <algorithm>
#include <initializer_list>
#include <span>

namespace adoube::uci {

using Words = std::span<const std::string_view>;

bool contains(Words words, std::string_view word);

/// The words after the first `keyword`, up to the first of the `endings`. None if there is no such keyword.
Words after(Words words, std::string_view keyword, std::initializer_list<std::string_view> endings = {});
Words before(Words words, std::string_view keyword);

std::string joined(Words words);

template <typename Number = int>
std::optional<Number> numberAfter(Words words, std::string_view keyword) {
    const Words rest = after(words, keyword);
    if (rest.empty())
        return std::nullopt;
    return ascii::parseNumber<Number>(rest[0].starts_with('+') ? rest[0].substr(1) : rest[0]);
}

/// The words from the first of the `commands` on, since the protocol skips unknown words before a command.
Words fromCommand(Words words, std::initializer_list<std::string_view> commands);

} // namespace adoube::uci
