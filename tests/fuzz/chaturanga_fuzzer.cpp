#include "chaturanga/record.h"
#include "require.h"

namespace adoube::test {
namespace {

/// The text is tried both as a record and as a position.
void checkFourHandedText(std::string_view text) {
    if (const auto position = chaturanga::parsePosition(text)) {
        for (const chaturanga::Move move : position->legalMoves()) {
            const auto read = parseMove(*position, toText(*position, move));
            require(read && *read == move, "Another move in " + toText(*position));
            require(position->after(move).legalMoves().empty() == position->after(move).outcome().has_value(),
                    "No move after " + toText(*position));
        }
    }
    if (const auto game = chaturanga::parseRecord(text)) {
        const std::string written = writeRecord(*game);
        const auto again = chaturanga::parseRecord(written);
        require(again && again->start == game->start && again->mainLine == game->mainLine,
                "Another game: " + written);
    }
}

} // namespace
} // namespace adoube::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    adoube::test::checkFourHandedText({data, size});
    return 0;
}
