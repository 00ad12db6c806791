#include "oldbooks/page.h"

#include "oldbooks/spreadsheet.h"
#include "oldbooks/unfolding.h"

#include <algorithm>

namespace adoube::books {

Page::Page(std::string_view text)
    : text_(text), words_(unfolded(withRowsInColumns(text, descriptive::wordsOf(text)))) {
    pairBrackets();
}

Words Page::words(std::size_t begin, std::size_t end) const {
    begin = std::min(begin, size());
    return Words(words_).subspan(begin, std::min(end, size()) - begin);
}

std::optional<std::size_t> Page::afterBracket(std::size_t index) const {
    const auto found = closers_.find(index);
    return found == closers_.end() ? std::nullopt : std::optional(found->second + 1);
}

void Page::pairBrackets() {
    std::array<std::vector<std::size_t>, 3> open;
    for (std::size_t i = 0; i < size(); ++i) {
        if (words_[i].startsParagraph())
            open = {};
        if (words_[i].term == Term::Open) {
            open[std::string_view("([{").find(text_[words_[i].begin])].push_back(i);
        } else if (words_[i].term == Term::Close) {
            auto& waiting = open[std::string_view(")]}").find(text_[words_[i].begin])];
            if (!waiting.empty()) {
                closers_[waiting.back()] = i;
                waiting.pop_back();
            }
        }
    }
}

} // namespace adoube::books
