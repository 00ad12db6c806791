#include "require.h"

#include "notation/fen.h"
#include "notation/typed_move.h"
#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube::test {
namespace {

void checkPosition(const Position& position) {
    const std::string fen = toFen(position);
    const Variant usual = position.isShatranj() ? Variant::Shatranj : Variant::Standard;
    const auto again = parseFen(fen, position.needsChess960() ? Variant::Chess960 : usual);
    require(again && *again == position, "Another position: " + fen);
    for (const Move move : legalMoves(position)) {
        const std::string san = toSan(position, move);
        const auto read = parseTypedMove(position, san);
        require(read && *read == move, std::string("Another move: ").append(san).append(" in ").append(fen));
    }
}

/// A FEN, and on a second line a move as it might be typed there.
void checkText(std::string_view text) {
    const std::size_t lineEnd = std::min(text.find('\n'), text.size());
    for (const Variant variant : {Variant::Standard, Variant::Chess960, Variant::Shatranj}) {
        const auto position = parseFen(text.substr(0, lineEnd), variant);
        if (!position)
            continue;
        checkPosition(*position);
        if (const auto move = parseTypedMove(*position, text.substr(lineEnd)))
            require(isLegal(*position, *move), "An illegal move was accepted.");
    }
}

} // namespace
} // namespace adoube::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    adoube::test::checkText({data, size});
    return 0;
}
