#pragma once

#include "notation/descriptive/tokenizer.h"

namespace adoube::descriptive {

/// A parser's position in a list of words, which it does not own. To try a reading, work on a copy and assign
/// it back if the reading succeeds.
class Cursor {
public:
    explicit Cursor(Words words, std::size_t index = 0) : words_(words), index_(index) {}

    std::size_t index() const { return index_; }

    /// The word `ahead` places after the current one. Past the last word, its term is End.
    const Word& peek(std::size_t ahead = 0) const {
        static constexpr Word end{.gap = Word::paragraphBreak};
        return index_ + ahead < words_.size() ? words_[index_ + ahead] : end;
    }
    /// Returns the current word and steps over it.
    const Word& next() {
        const Word& word = peek();
        ++index_;
        return word;
    }

    /// Whether the current word is any of these terms.
    template <typename... Terms>
    bool at(Terms... terms) const {
        return ((peek().term == terms) || ...);
    }

    /// Steps over the current word if it is any of these terms, and returns whether it did.
    template <typename... Terms>
    bool take(Terms... terms) {
        const bool found = at(terms...);
        index_ += found ? 1 : 0;
        return found;
    }

    /// Steps over words for as long as they are any of these terms.
    template <typename... Terms>
    void skip(Terms... terms) {
        while (at(terms...))
            ++index_;
    }

private:
    Words words_;
    std::size_t index_;
};

} // namespace adoube::descriptive
