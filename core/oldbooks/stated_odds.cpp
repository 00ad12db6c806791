#include "oldbooks/stated_odds.h"

#include "notation/ascii.h"
#include "notation/descriptive/names.h"
#include "oldbooks/page.h"
#include "oldbooks/sentence.h"

namespace adoube::books {
namespace {

using descriptive::ManName;

struct Handicap {
    ByColor<Bitboard> removed; ///< as if each side were White
    Bitboard given;            ///< by a side that is not named
    std::optional<Color> giver;
    int headStart = 0;

    bool namesMen() const { return (removed[Color::White] | removed[Color::Black] | given).any(); }
};

/// Custom takes the queen's rook, knight or bishop, and the king's bishop's pawn.
Square customarySquare(const ManName& man) {
    if (man.role != Role::Pawn)
        return descriptive::filesOf(*man.role, man.wing).first();
    return man.files.contains(Square::F2) ? Square::F2 : (man.files & Bitboard(Rank::Second)).first();
}

/// "move", "the move", "two", "two moves".
int takeHeadStart(Cursor& cursor) {
    Cursor rest = cursor;
    rest.take(Term::The);
    const int count = rest.at(Term::Count) && rest.peek(1).term != Term::Man ? rest.next().value : 0;
    if (!rest.take(Term::Moves) && count == 0)
        return 0;
    cursor = rest;
    return std::max(count, 1);
}

/// Men joined by "and", perhaps with a head start. Returns false if there is neither.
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
        const auto man = descriptive::takeMan(cursor);
        if (!man || !man->role || man->role == Role::King)
            break;
        found = true;
        (side ? handicap.removed[*side] : handicap.given) |=
            isPair ? descriptive::filesOf(*man->role) & Bitboard(Rank::First)
                   : Bitboard(customarySquare(*man));
    } while (cursor.take(Term::And, Term::Pause));
    return found;
}

class OddsReader {
public:
    /// Whether the caption speaks of odds.
    bool read(std::string_view caption) {
        const Page page(caption);
        bool isMentioned = false;
        for (std::size_t i = 0; i < page.size(); ++i) {
            const std::string word = ascii::lowered(page.spelling(i));
            Cursor rest = page.from(i + 1);
            if (isOneOf(word, "remove removing minus") ||
                (word == "off" && i > 0 && ascii::lowered(page.spelling(i - 1)) == "take")) {
                isMentioned = takeList(rest, removal_) || word == "remove" || isMentioned;
            } else if (word.starts_with("odds")) {
                isMentioned = true;
                rest.take(Term::Of, Term::Pause);
                if (!takeList(rest, named_))
                    readBefore(page, i);
                // "Queen for rook" and the like take men from both sides.
                isUnclear_ = isUnclear_ || ascii::lowered(page.spelling(rest.index())) == "for";
            } else if (isOneOf(word, "gives giving without")) {
                readGift(page, i);
            } else if (page[i].term == Term::Man && page[i].role == Role::Pawn && rest.take(Term::And) &&
                       takeHeadStart(rest) > 0 && !named_.namesMen()) {
                rest = page.from(i);
                takeList(rest, named_);
            }
        }
        return isMentioned;
    }

    StatedOdds result(bool swapsColors) const {
        const Handicap& pieces = removal_.namesMen() ? removal_ : named_;
        const int headStart = named_.headStart;
        if ((!pieces.namesMen() && headStart < 2) || (isUnclear_ && !removal_.namesMen()))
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
        for (const OddsKind kind : oddsLadder) {
            const Odds odds = oddsOf(kind);
            if (kind != OddsKind::Draw && std::max(odds.headStart, 1) == std::max(headStart, 1) &&
                startOf(odds) == start)
                return {gameAt(odds), headStart};
        }
        return {Game(start), headStart};
    }

private:
    /// "Queen's Rook odds".
    void readBefore(const Page& page, std::size_t odds) {
        std::size_t first = odds;
        while (first > 0 && odds - first < 3 && page[first - 1].term == Term::Man)
            --first;
        Cursor pieces = page.from(first);
        takeList(pieces, named_);
    }

    /// "White gives his Queen's Rook." is odds, and "gives the Queen more room" is not.
    void readGift(const Page& page, std::size_t verb) {
        Handicap gift = named_;
        if (verb > 0 && page.from(verb - 1).at(Term::White, Term::Black))
            named_.giver = gift.giver = page[verb - 1].term == Term::White ? Color::White : Color::Black;
        Cursor rest = page.from(verb + 1);
        if (takeList(rest, gift) &&
            (page[rest.index() - 1].hasStop || rest.at(Term::End, Term::Close, Term::Open, Term::To)))
            named_ = gift;
    }

    Handicap removal_; ///< which is exact, and so wins
    Handicap named_;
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

} // namespace adoube::books
