#include "oldbooks/stated_odds.h"

#include "notation/ascii.h"
#include "notation/descriptive/names.h"
#include "oldbooks/prose.h"
#include "oldbooks/tokenized_text.h"

namespace adoube::oldbooks {
namespace {

using descriptive::PieceDescription;

struct Handicap {
    ByColor<Bitboard> removed; ///< The home squares of each side's removed pieces, as if it were White.
    Bitboard given;            ///< The same for pieces whose side is not named.
    std::optional<Color> giver;
    int headStart = 0;

    bool namesPieces() const { return (removed[Color::White] | removed[Color::Black] | given).any(); }
};

/// Returns the home square of a piece given as odds. Unless the name says otherwise, it is by custom the
/// queen's rook, knight or bishop, or the king's bishop's pawn.
Square customarySquare(const PieceDescription& piece) {
    if (piece.role != Role::Pawn)
        return descriptive::filesOf(*piece.role, piece.wing).first();
    return piece.files.contains(Square::F2) ? Square::F2 : (piece.files & Bitboard(Rank::Second)).first();
}

/// Reads "move", "the move", "two" or "two moves", and returns the number of moves, or 0 for other words.
int takeHeadStart(Cursor& cursor) {
    Cursor rest = cursor;
    rest.take(Term::The);
    const int count = rest.at(Term::Count) && rest.peek(1).term != Term::Man ? rest.next().value : 0;
    if (!rest.take(Term::Moves) && count == 0)
        return 0;
    cursor = rest;
    return std::max(count, 1);
}

/// Reads pieces joined by "and", perhaps followed by a head start. Returns false if there is neither.
bool takeList(Cursor& cursor, Handicap& handicap) {
    std::optional<Color> side;
    bool found = false;
    do {
        cursor.take(Term::And);
        if (const int moves = takeHeadStart(cursor)) {
            handicap.headStart = moves;
            return true;
        }
        cursor.skip(Term::The, Term::Own);
        if (cursor.at(Term::White, Term::Black))
            side = cursor.next().term == Term::White ? Color::White : Color::Black;
        const bool isPair = cursor.peek().value == 2 && cursor.take(Term::Count);
        const auto piece = descriptive::takePieceDescription(cursor);
        if (!piece || !piece->role || piece->role == Role::King)
            break;
        found = true;
        (side ? handicap.removed[*side] : handicap.given) |=
            isPair ? descriptive::filesOf(*piece->role) & Bitboard(Rank::First)
                   : Bitboard(customarySquare(*piece));
    } while (cursor.take(Term::And, Term::Punctuation));
    return found;
}

class OddsReader {
public:
    /// Collects the odds that a caption states. Returns true if it speaks of odds, understood or not.
    bool read(std::string_view caption) {
        const TokenizedText tokens(caption);
        bool isMentioned = false;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::string word = ascii::lowered(tokens.spelling(i));
            Cursor rest = tokens.from(i + 1);
            if (isOneOf(word, "remove removing minus") ||
                (word == "off" && i > 0 && ascii::lowered(tokens.spelling(i - 1)) == "take")) {
                isMentioned = takeList(rest, removal_) || word == "remove" || isMentioned;
            } else if (word.starts_with("odds")) {
                isMentioned = true;
                rest.take(Term::Of, Term::Punctuation);
                if (!takeList(rest, named_))
                    readBefore(tokens, i);
                // "Queen for rook" and the like remove pieces from both sides, and are not understood.
                isUnclear_ = isUnclear_ || ascii::lowered(tokens.spelling(rest.index())) == "for";
            } else if (isOneOf(word, "gives giving without")) {
                readGivenOdds(tokens, i);
            } else if (tokens[i].term == Term::Man && tokens[i].role == Role::Pawn && rest.take(Term::And) &&
                       takeHeadStart(rest) > 0 && !named_.namesPieces()) {
                rest = tokens.from(i);
                takeList(rest, named_);
            }
        }
        return isMentioned;
    }

    StatedOdds result(bool swapsColors) const {
        const Handicap& pieces = removal_.namesPieces() ? removal_ : named_;
        const int headStart = named_.headStart;
        if ((!pieces.namesPieces() && headStart < 2) || (isUnclear_ && !removal_.namesPieces()))
            return {};
        ByColor<Bitboard> removed = pieces.removed;
        if (swapsColors)
            std::swap(removed[Color::White], removed[Color::Black]);
        const bool givesPawnAlone = pieces.given == Bitboard(Square::F2);
        Color giver = headStart > 0 || givesPawnAlone ? Color::Black : Color::White;
        if (named_.giver)
            giver = swapsColors ? opposite(*named_.giver) : *named_.giver;
        removed[giver] |= pieces.given;

        Board board = Board::standard();
        for (const Color side : allColors) {
            for (const Square square : removed[side])
                board.set(relativeSquare(side, square), std::nullopt);
        }
        const Position start = *Position::from(Setup::opening(board));
        for (const OddsKind kind : allStandardOdds) {
            const Odds odds = oddsOf(kind);
            if (kind != OddsKind::Draw && std::max(odds.headStart, 1) == std::max(headStart, 1) &&
                startOf(odds) == start)
                return {gameAt(odds), headStart};
        }
        return {Game(start), headStart};
    }

private:
    /// Reads a piece that is named before the word "odds", as in "Queen's Rook odds".
    void readBefore(const TokenizedText& tokens, std::size_t odds) {
        std::size_t first = odds;
        while (first > 0 && odds - first < 3 && tokens[first - 1].term == Term::Man)
            --first;
        Cursor pieces = tokens.from(first);
        takeList(pieces, named_);
    }

    /// Reads what follows "gives" or the like. "White gives his Queen's Rook." is odds, but "gives the Queen
    /// more room" is not.
    void readGivenOdds(const TokenizedText& tokens, std::size_t verb) {
        Handicap offered = named_;
        if (verb > 0 && tokens.from(verb - 1).at(Term::White, Term::Black))
            named_.giver = offered.giver = tokens[verb - 1].term == Term::White ? Color::White : Color::Black;
        Cursor rest = tokens.from(verb + 1);
        if (takeList(rest, offered) &&
            (tokens[rest.index() - 1].hasStop || rest.at(Term::End, Term::Close, Term::Open, Term::To)))
            named_ = offered;
    }

    Handicap removal_; ///< From "Remove ...", which is exact and so overrides `named_`.
    Handicap named_;   ///< From "odds of ...", "gives ..." and "Pawn and move".
    bool isUnclear_ = false;
};

} // namespace

StatedOdds oddsIn(std::string_view text, std::span<const TextSpan> captions, bool swapsColors) {
    OddsReader reader;
    std::optional<TextSpan> mention;
    for (const TextSpan caption : captions) {
        if (reader.read(caption.of(text)))
            mention = caption;
    }
    StatedOdds odds = reader.result(swapsColors);
    odds.mention = mention;
    return odds;
}

} // namespace adoube::oldbooks
