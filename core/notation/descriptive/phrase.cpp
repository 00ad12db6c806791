#include "notation/descriptive/phrase.h"

#include "notation/descriptive/marks.h"
#include "notation/descriptive/names.h"

namespace adoube::descriptive {
namespace {

/// "O-O" and "O-O-O".
bool takeNoughts(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    if (!rest.take(Term::Nought))
        return false;
    for (const Wing wing : allWings) {
        if (!rest.take(Term::Dash) || !rest.take(Term::Nought))
            break;
        cursor = rest;
        phrase.deed = Deed::Castles;
        phrase.castlingWing = wing;
    }
    return phrase.deed == Deed::Castles;
}

/// "KR", "on Q's side", "(with K. R.)", "with his rook".
void takeCastlingWing(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    const bool isParted = rest.take(Term::Pause);
    const bool isBracketed = rest.take(Term::Open);
    const bool isIntroduced = rest.take(Term::At, Term::With, Term::To);
    const bool isOwn = rest.at(Term::Own);
    rest.skip(Term::The, Term::Own);
    std::optional<Wing> wing;
    if (const Role role = rest.peek().role;
        (role == Role::King || role == Role::Queen) && rest.take(Term::Man))
        wing = role == Role::King ? Wing::King : Wing::Queen;
    const bool namesRook = rest.peek().role == Role::Rook && rest.take(Term::Man);
    if (rest.peek(1).term == Term::Side)
        rest.take(Term::Dash);
    const bool namesSide = rest.take(Term::Side);
    if (!wing && isOwn && namesSide)
        wing = Wing::King;
    const bool isWhole = namesSide || isIntroduced || isBracketed || !isParted;
    if ((!wing && !(isIntroduced && namesRook)) || !isWhole || (isBracketed && !rest.take(Term::Close)))
        return;
    cursor = rest;
    phrase.castlingWing = wing;
}

bool takeCastles(Cursor& cursor, Phrase& phrase) {
    if (!cursor.take(Term::Castles))
        return false;
    phrase.deed = Deed::Castles;
    takeCastlingWing(cursor, phrase);
    return true;
}

/// The phrases that name no man.
bool takeImpersonal(Cursor& cursor, Phrase& phrase) {
    if (takeNoughts(cursor, phrase) || takeCastles(cursor, phrase))
        return true;
    Cursor rest = cursor;
    rest.take(Term::The, Term::Moves);
    if (rest.take(Term::Same)) {
        phrase.deed = Deed::Mirrors;
    } else if (rest.take(Term::Anything)) {
        rest.take(Term::Anything, Term::Moves);
    } else if (rest.take(Term::Passes)) {
        phrase.deed = Deed::Passes;
    } else {
        return false;
    }
    cursor = rest;
    return true;
}

/// "(B3)", the rank of "R1-Q1", or "on bishop's third" before a verb.
void takeMoversStation(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    std::optional<Bitboard> squares = takeStation(rest);
    if (const Word& digit = rest.peek();
        !squares && digit.gap == 0 && digit.value <= 8 && rest.take(Term::Number))
        squares = Bitboard(allRanks[static_cast<std::size_t>(digit.value - 1)]);
    if (!squares && rest.take(Term::At)) {
        if (const auto square = takeSquare(rest))
            squares = square->squares;
    }
    if (squares && rest.at(Term::To, Term::Dash, Term::Takes, Term::Retakes, Term::Check, Term::Mate)) {
        cursor = rest;
        phrase.mover.squares = *squares;
    }
}

bool takeDestination(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    if (!rest.take(Term::To, Term::At, Term::Dash))
        return false;
    // Some printers put the dash too early: "R-(B5)B7".
    const auto station = rest.at(Term::Open) ? takeStation(rest) : std::nullopt;
    const auto square = takeSquare(rest);
    if (!square)
        return false;
    cursor = rest;
    phrase.deed = Deed::Goes;
    phrase.target = *square;
    phrase.mover.squares &= station.value_or(wholeBoard);
    return true;
}

void takeVictimsStation(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    // In "PxR(Q)" the bracket holds the new piece.
    const bool mayBePromotion = phrase.mover.role == Role::Pawn && phrase.victim.role != Role::Pawn &&
                                rest.peek(1).term == Term::Man && rest.peek(2).term != Term::Man &&
                                rest.peek(2).value == 0 && rest.peek(2).term != Term::Square;
    if (const auto squares = mayBePromotion ? std::nullopt : takeStation(rest)) {
        phrase.victim.squares = *squares;
        cursor = rest;
    } else if (const auto square = rest.take(Term::At) ? takeSquare(rest) : std::nullopt) {
        phrase.victim.squares = square->squares;
        cursor = rest;
    }
}

bool takeCapture(Cursor& cursor, Phrase& phrase) {
    Cursor rest = cursor;
    const Word& verb = rest.peek();
    if (!rest.take(Term::Takes, Term::Retakes))
        return false;
    const bool takesIt = rest.take(Term::It);
    const auto victim = takesIt ? std::nullopt : takeMan(rest);
    // "P. takes." is a sentence, but "Px" is a misprint.
    if (!victim && !takesIt && verb.end - verb.begin < 4)
        return false;
    phrase.deed = takesIt || verb.term == Term::Retakes ? Deed::Retakes : Deed::Takes;
    if (victim) {
        phrase.victim = *victim;
        takeVictimsStation(rest, phrase);
    }
    cursor = rest;
    return true;
}

/// "two", "one move", and the "2" of "Q P 2".
bool takeSteps(Cursor& cursor, Phrase& phrase) {
    const int steps = cursor.peek().value;
    if (phrase.mover.role != Role::Pawn || steps > 2 || !cursor.take(Term::Count, Term::Number))
        return false;
    cursor.take(Term::Moves, Term::Steps, Term::Square);
    phrase.deed = Deed::Goes;
    phrase.steps = steps;
    return true;
}

bool takeDeed(Cursor& cursor, Phrase& phrase) {
    takeMoversStation(cursor, phrase);
    const bool isParted = cursor.take(Term::Pause);
    if (isParted && !cursor.at(Term::At, Term::To, Term::Count))
        return false;
    const bool moves = cursor.take(Term::Moves);
    if (takeDestination(cursor, phrase) || takeCapture(cursor, phrase) || takeSteps(cursor, phrase) ||
        (phrase.mover.role == Role::King && takeCastles(cursor, phrase)))
        return true;
    if (cursor.take(Term::Interposes)) {
        phrase.deed = Deed::Interposes;
        if (Cursor rest = cursor; rest.take(Term::The) && rest.take(Term::Check))
            cursor = rest;
    } else if (!takeCheck(cursor, phrase)) {
        if (moves)
            cursor.skip(Term::Anything);
        return moves || (cursor.peek().gap > 0 && takePromotion(cursor, phrase));
    }
    const Deed deed = phrase.deed;
    if (!cursor.at(Term::Dash) && takeDestination(cursor, phrase))
        phrase.deed = deed;
    return true;
}

} // namespace

std::optional<PhraseMatch> leadingPhrase(Words words) {
    Cursor cursor(words);
    Phrase phrase;
    if (!takeImpersonal(cursor, phrase)) {
        const auto mover = takeMan(cursor);
        if (!mover)
            return std::nullopt;
        phrase.mover = *mover;
        if (!takeDeed(cursor, phrase))
            return std::nullopt;
    }
    takeMarks(cursor, phrase);
    return PhraseMatch{phrase, cursor.index()};
}

} // namespace adoube::descriptive
