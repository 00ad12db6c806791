#include "notation/typed_move.h"

#include "notation/ascii.h"
#include "notation/local_moves.h"

#include "notation/shatranj_letters.h"
#include <algorithm>

namespace adoube {
namespace {

/// The text without a move number before it, or glyphs, check signs and "e.p." after it.
std::string_view bareMove(std::string_view text) {
    text = ascii::trimmed(text);
    if (const auto dot = text.find_first_not_of("0123456789"); dot < text.size() && text[dot] == '.')
        text.remove_prefix(std::min(text.find_first_not_of(". ", dot), text.size()));
    text = text.substr(0, text.find_last_not_of("!?+# ") + 1);
    for (const std::string_view suffix : {"e.p.", "e.p", "ep"}) {
        if (text.ends_with(suffix))
            text.remove_suffix(suffix.size());
    }
    return ascii::trimmed(text);
}

/// Whether a language is tried only if no earlier one uses the typed letter. The later languages reuse
/// letters: the Czech bishop has the letter of the German knight.
bool reusesEarlierLetters(PieceLetters letters) {
    return letters > PieceLetters::Russian && letters != PieceLetters::EnglishWithPawn;
}

} // namespace

Expected<Move, MoveError> parseTypedMove(const Position& position, std::string_view text) {
    text = bareMove(text);
    if (position.isShatranj()) {
        // Case is ignored, so "fxd2" is the firzan's capture if no pawn can make it.
        std::string own(text);
        if (own.starts_with("fx") && !parseSan(position, own))
            own.front() = 'F';
        if (const auto move = parseSan(position, withShatranjPgnLetters(own)); move && !move->isPass())
            return move;
    }
    MoveError error = MoveError::Malformed;
    std::optional<Move> found;
    bool isLetterTaken = false;
    for (const PieceLetters letters : allPieceLetters) {
        if (isLetterTaken && reusesEarlierLetters(letters))
            continue;
        const MoveReading reading = readLocalMove(position, text, {letters, LetterCase::Ignored});
        isLetterTaken = isLetterTaken || (reading.isForeign && !reusesEarlierLetters(letters));
        // A mistyped "Re2" must not move a French king, nor a mistyped "cxd5" a French knight.
        const bool counts =
            letters == PieceLetters::English ||
            (reading.isForeign && (error == MoveError::Malformed || !ascii::isLower(text.front())));
        if (!counts)
            continue;
        if (!reading.move) {
            error = std::max(error, reading.move.error());
        } else if (reading.move->isPass()) {
            return MoveError::Illegal;
        } else if (letters == PieceLetters::English) {
            return *reading.move;
        } else if (found && *found != *reading.move) {
            return MoveError::Ambiguous;
        } else {
            found = *reading.move;
        }
    }
    if (!found)
        return error;
    return *found;
}

} // namespace adoube
