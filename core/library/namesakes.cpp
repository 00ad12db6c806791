#include "library/namesakes.h"

#include "notation/ascii.h"

#include <algorithm>
#include <unordered_map>

namespace adoube {
namespace {

using NameWords = std::vector<std::string_view>;
using NamesByWord = std::unordered_map<std::string_view, std::vector<Namesakes::Number>>;

/// A name that is missing agrees with no other, or the named game might be deleted for the nameless.
bool holdsAllOf(const NameWords& held, const NameWords& words) {
    const auto isHeld = [&](std::string_view word) { return std::ranges::find(held, word) != held.end(); };
    // An initial stands for any other word that begins with it.
    const auto isEchoed = [&](std::string_view word) {
        return isHeld(word) ||
               (word.size() == 1 && std::ranges::any_of(held, [&](std::string_view full) {
                    return full.starts_with(word) && std::ranges::find(words, full) == words.end();
                }));
    };
    return std::ranges::all_of(words, isEchoed) && std::ranges::any_of(words, isHeld);
}

/// A fuller name has one of these: the rarest word, or any of them if all are initials.
NameWords tellingWords(const NameWords& words, const NamesByWord& names) {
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

Namesakes::Namesakes(std::vector<std::string_view> names) : names_(std::move(names)) {
    sortWithoutRepeats(names_);
    std::vector<NameWords> words;
    NamesByWord byWord;
    for (Number name = 0; name < names_.size(); ++name) {
        namesakes_.push_back({name});
        for (const std::string_view word : words.emplace_back(ascii::words(names_[name])))
            byWord[word].push_back(name);
    }
    for (Number name = 0; name < names_.size(); ++name) {
        for (const std::string_view word : tellingWords(words[name], byWord)) {
            comparisons_ += byWord[word].size();
            for (const Number fuller : byWord[word]) {
                if (holdsAllOf(words[fuller], words[name])) {
                    namesakes_[name].push_back(fuller);
                    namesakes_[fuller].push_back(name);
                }
            }
        }
    }
    for (std::vector<Number>& numbers : namesakes_)
        sortWithoutRepeats(numbers);
}

Namesakes::Number Namesakes::numberOf(std::string_view name) const {
    return static_cast<Number>(std::ranges::lower_bound(names_, name) - names_.begin());
}

bool Namesakes::mayBeOnePlayer(Number one, Number other) const {
    return std::ranges::binary_search(namesakes_[one], other);
}

} // namespace adoube
