#pragma once

#include "notation/descriptive/cursor.h"
#include "oldbooks/score.h"

namespace adoube::books {

using descriptive::Cursor;
using descriptive::Term;
using descriptive::Word;
using descriptive::Words;

/// A text as words in the order of reading: fractions become rows, and wrapped cells are made whole.
class Page {
public:
    /// The text must outlive the page.
    explicit Page(std::string_view text);

    std::string_view text() const { return text_; }
    std::size_t size() const { return words_.size(); }
    /// Past the end there are words of Term::End.
    const Word& operator[](std::size_t index) const { return from(index).peek(); }
    Cursor from(std::size_t index) const { return Cursor(words_, index); }
    Words words(std::size_t begin, std::size_t end) const;
    std::string_view spelling(std::size_t index) const { return (*this)[index].in(text_); }

    /// The word after the bracket that opens at `index`, if it closes within its paragraph.
    std::optional<std::size_t> afterBracket(std::size_t index) const;

private:
    void pairBrackets();

    std::string_view text_;
    std::vector<Word> words_;
    std::map<std::size_t, std::size_t> closers_;
};

} // namespace adoube::books
