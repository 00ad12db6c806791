#include "notation/descriptive/marks.h"

#include <algorithm>

namespace adoube::descriptive {
namespace {

constexpr int longestBracket = 12;

bool takeEnPassant(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    const bool found = rest.take(Term::EnPassant) ||
                       (rest.take(Term::In) && (rest.take(Term::Passing, Term::Passes) ||
                                                (rest.peek().role == Role::Pawn && rest.take(Term::Man))));
    if (found) {
        cursor = rest;
        phrase.isEnPassant = true;
    }
    return found;
}

bool takeNewPiece(Cursor& cursor, Phrase& phrase) {
    const Role role = cursor.peek().role;
    if (phrase.mover.role != Role::Pawn || role == Role::Pawn || role == Role::King ||
        !cursor.take(Term::Man))
        return false;
    phrase.promotes = true;
    phrase.promotion = role;
    return true;
}

bool takeMark(Cursor& cursor, Phrase& phrase) {
    return cursor.take(Term::Glyph) || takeCheck(cursor, phrase) || takeEnPassant(cursor, phrase) ||
           takePromotion(cursor, phrase);
}

/// "(Q)" and "(2d Q.)".
bool takeBracketedPiece(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    rest.take(Term::Ordinal);
    const Term after = rest.peek(1).term;
    if ((after != Term::Close && after != Term::Check && after != Term::Pause) || !takeNewPiece(rest, phrase))
        return false;
    cursor = rest;
    return true;
}

/// A bracket that opens with a mark belongs to the move, whatever else it holds: "(ch., best.)".
bool takeBracketedMarks(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    Phrase marked = phrase;
    if (!rest.take(Term::Open) || !(takeMark(rest, marked) || takeBracketedPiece(rest, marked)))
        return false;
    for (int looked = 0; looked < longestBracket; ++looked) {
        if (rest.take(Term::Close)) {
            cursor = rest;
            phrase = marked;
            return true;
        }
        if (!takeMark(rest, marked))
            rest.next();
    }
    return false;
}

} // namespace

bool takeCheck(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    if (rest.take(Term::Giving))
        rest.skip(Term::The, Term::White, Term::Black);
    const bool hasKind = rest.at(Term::CheckKind);
    rest.skip(Term::CheckKind);
    const bool isBracketed = hasKind && rest.take(Term::Open);
    if (rest.at(Term::Check) && rest.peek(1).term == Term::Dash && rest.peek(2).term == Term::Mate) {
        rest.next();
        rest.next();
    }
    const CheckMark mark = rest.at(Term::Mate) ? CheckMark::Mate : CheckMark::Check;
    if (!rest.take(Term::Check, Term::Mate) || (isBracketed && !rest.take(Term::Close)))
        return false;
    const Word& next = rest.peek();
    const bool isForetold = (next.term == Term::In || next.term == Term::Other) && next.gap == 1 &&
                            !cursor.peek(rest.index() - cursor.index() - 1).hasStop;
    if (mark == CheckMark::Mate && isForetold)
        return false;
    cursor = rest;
    phrase.check = std::max(phrase.check, mark);
    return true;
}

bool takePromotion(Cursor& cursor, Phrase& phrase) {
    if (phrase.mover.role != Role::Pawn)
        return false;
    Cursor rest = cursor;
    const Word& first = rest.peek();
    // "Queens" and "queen's" are one word, but only the second has a noun after it.
    const bool queens = first.term == Term::Man && first.role == Role::Queen && first.isPossessive &&
                        first.end - first.begin >= 6 && rest.peek(1).term != Term::Man;
    const bool isAnnounced = rest.take(Term::Equals, Term::Slash, Term::Becoming);
    if (isAnnounced)
        rest.skip(Term::To, Term::The, Term::Ordinal);
    if ((!queens && !isAnnounced && first.gap > 0) || !takeNewPiece(rest, phrase))
        return false;
    cursor = rest;
    return true;
}

void takeMarks(Cursor& cursor, Phrase& phrase) {
    for (;;) {
        Cursor rest = cursor;
        rest.skip(Term::Pause);
        // A bare "and mates" often foretells the mate.
        if (rest.take(Term::And) && rest.at(Term::Mate) && phrase.check != CheckMark::Mate)
            return;
        if (!takeMark(rest, phrase) && !takeBracketedMarks(rest, phrase))
            return;
        cursor = rest;
    }
}

} // namespace adoube::descriptive
