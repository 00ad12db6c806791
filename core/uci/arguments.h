#pragma once

#include "notation/ascii.h"

#include <algorithm>
#include <initializer_list>
#include <span>

namespace adoube::uci {

/// The words of one UCI line, as a view into storage that the caller keeps alive. The functions below pick a
/// command's arguments out of them.
using Words = std::span<const std::string_view>;

bool contains(Words words, std::string_view word);

/// Returns the words after the first `keyword`, up to the next of the `endings`. The result is empty if the
/// keyword is absent.
Words after(Words words, std::string_view keyword, std::initializer_list<std::string_view> endings = {});
/// Returns the words before the first `keyword`, or all of them if it is absent.
Words before(Words words, std::string_view keyword);

/// Joins the words with single spaces.
std::string joined(Words words);

/// Returns the number that follows the first `keyword`, or none if either is missing or the number is
/// unreadable.
template <typename Number = int>
std::optional<Number> numberAfter(Words words, std::string_view keyword) {
    const Words rest = after(words, keyword);
    if (rest.empty())
        return std::nullopt;
    return ascii::parseNumber<Number>(rest[0].starts_with('+') ? rest[0].substr(1) : rest[0]);
}

/// Returns the words from the first one that is among the `commands`, because UCI ignores unknown words
/// before a command. The result is empty if there is no command.
Words fromCommand(Words words, std::initializer_list<std::string_view> commands);

} // namespace adoube::uci
