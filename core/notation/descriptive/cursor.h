#pragma once

#include "notation/descriptive/tokenizer.h"

namespace adoube::descriptive {

/// A place among words. To try a reading, work on a copy and keep it if the reading holds.
class Cursor {
public:
    explicit Cursor(Words words, std::size_t index = 0) : words_(words), index_(index) {}

    std::size_t index() const { return index_; }

    const Word& peek(std::size_t ahead = 0) const {
        static constexpr Word end{.gap = Word::paragraphBreak};
        return index_ + ahead < words_.size() ? words_[index_ + ahead] : end;
    }
    const Word& next() {
        const Word& word = peek();
        ++index_;
        return word;
    }

    template <typename... Terms>
    bool at(Terms... terms) const {
        return ((peek().term == terms) || ...);
    }

    /// Steps over one word, if it is any of these.
    template <typename... Terms>
    bool take(Terms... terms) {
        const bool found = at(terms...);
        index_ += found ? 1 : 0;
        return found;
    }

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
