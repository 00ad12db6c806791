#include "storage/book_member.h"

#include "books/book.h"
#include "pgn/scanning.h"
#include "storage/transcoding.h"

namespace adoube {

std::deque<GameSource> scoresOfBook(std::string_view held, TextEncoding encoding) {
    const std::string text = decode(held, encoding);
    std::deque<GameSource> scores;
    TextPlace place;
    std::size_t counted = 0;
    for (const auto& [score, opening] : cutBook(text)) {
        place = placeAfter(place, TextSpan{counted, score.begin}.of(text));
        counted = score.begin;
        scores.push_back(
            {.section = {.text = std::string(score.of(text)), .place = place, .offset = score.begin},
             .notation = SourceNotation::Descriptive,
             .opening = opening});
    }
    return scores;
}

} // namespace adoube
