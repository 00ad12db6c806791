#include "library/name_matcher.h"

#include "notation/ascii.h"

#include <algorithm>
#include <unordered_map>

namespace adoube {
namespace {

using NameWords = std::vector<std::string_view>;
using NamesByWord = std::unordered_map<std::string_view, std::vector<NameMatcher::Number>>;

/// Whether each of `words` is in `fullName` or is the initial of a word there, and at least one is there
/// exactly. An empty name thus matches no other, so a game with names is never deleted in favour of one
/// without.
bool isFullerFormOf(const NameWords& fullName, const NameWords& words) {
    const auto isInFullName = [&](std::string_view word) {
        return std::ranges::find(fullName, word) != fullName.end();
    };
    // An initial stands for any other word that begins with it.
    const auto isMatched = [&](std::string_view word) {
        return isInFullName(word) ||
               (word.size() == 1 && std::ranges::any_of(fullName, [&](std::string_view full) {
                    return full.starts_with(word) && std::ranges::find(words, full) == words.end();
                }));
    };
    return std::ranges::all_of(words, isMatched) && std::ranges::any_of(words, isInFullName);
}

/// Returns the words under which to look for fuller forms of a name: its rarest full word, or every word if
/// all are initials.
NameWords lookupWords(const NameWords& words, const NamesByWord& names) {
    NameWords full = words;
    std::erase_if(full, [](std::string_view word) { return word.size() == 1; });
    if (full.empty())
        return words;
    return {std::ranges::min(full, {}, [&](std::string_view word) { return names.at(word).size(); })};
}

template <typename Item>
void sortWithoutRepeats(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

} // namespace

NameMatcher::NameMatcher(std::vector<std::string_view> names) : names_(std::move(names)) {
    sortWithoutRepeats(names_);
    std::vector<NameWords> words;
    NamesByWord byWord;
    for (Number name = 0; name < names_.size(); ++name) {
        matches_.push_back({name});
        for (const std::string_view word : words.emplace_back(ascii::words(names_[name])))
            byWord[word].push_back(name);
    }
    for (Number name = 0; name < names_.size(); ++name) {
        for (const std::string_view word : lookupWords(words[name], byWord)) {
            comparisons_ += byWord[word].size();
            for (const Number fuller : byWord[word]) {
                if (isFullerFormOf(words[fuller], words[name])) {
                    matches_[name].push_back(fuller);
                    matches_[fuller].push_back(name);
                }
            }
        }
    }
    for (std::vector<Number>& numbers : matches_)
        sortWithoutRepeats(numbers);
}

NameMatcher::Number NameMatcher::numberOf(std::string_view name) const {
    return static_cast<Number>(std::ranges::lower_bound(names_, name) - names_.begin());
}

bool NameMatcher::mayBeOnePlayer(Number one, Number other) const {
    return std::ranges::binary_search(matches_[one], other);
}

} // namespace adoube
