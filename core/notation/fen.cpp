#include "notation/fen.h"

#include "notation/ascii.h"
#include "notation/letters.h"
#include "rules/chess960.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr int largestCounter = 1'000'000;

Color colorOfLetter(char letter) {
    return ascii::isUpper(letter) ? Color::White : Color::Black;
}

char inCaseOf(Color color, char letter) {
    return color == Color::White ? ascii::toUpper(letter) : ascii::toLower(letter);
}

std::optional<Board> parsePlacement(std::string_view text) {
    const auto rows = ascii::split(text, '/');
    if (rows.size() != 8)
        return std::nullopt;
    Board board;
    for (const Rank rank : allRanks) {
        int file = 0;
        for (const char letter : rows[static_cast<std::size_t>(7 - indexOf(rank))]) {
            if (parseRank(letter)) {
                file += letter - '0';
            } else if (const auto role = parseRole(ascii::toUpper(letter)); role && file < 8) {
                board.add(squareAt(static_cast<File>(file++), rank), {colorOfLetter(letter), *role});
            } else {
                return std::nullopt;
            }
        }
        if (file != 8)
            return std::nullopt;
    }
    return board;
}

/// The rook that K or Q stands for, if it is there.
Bitboard rookOfWing(const Board& board, Color color, Wing wing, Variant variant) {
    const Bitboard king = board.pieces(color, Role::King) & homeRank(color);
    const Bitboard rooks = board.pieces(color, Role::Rook) & homeRank(color);
    if (king.empty() || rooks.empty())
        return {};
    const Square outermost = wing == Wing::King ? rooks.last() : rooks.first();
    if ((outermost > king.first()) != (wing == Wing::King))
        return {};
    const bool usual =
        fileOf(king.first()) == File::E && fileOf(outermost) == (wing == Wing::King ? File::H : File::A);
    return usual || variant == Variant::Chess960 ? Bitboard(outermost) : Bitboard();
}

/// Whether both sides' castling rights could come from one Chess960 start, in which the kings share a file
/// and so do the rooks of each wing.
bool isMirrored(const Board& board, Bitboard rooks) {
    const auto mayCastle = [&](Color color) { return (rooks & homeRank(color)).any(); };
    if (!std::ranges::all_of(allColors, mayCastle))
        return true;
    const File king = fileOf(board.pieces(Color::White, Role::King).first());
    if (king != fileOf(board.pieces(Color::Black, Role::King).first()))
        return false;
    for (const Square white : rooks& homeRank(Color::White)) {
        for (const Square black : rooks& homeRank(Color::Black)) {
            if (fileOf(white) != fileOf(black) && (fileOf(white) > king) == (fileOf(black) > king))
                return false;
        }
    }
    return true;
}

/// Whether the rights make sense as Chess960 rights. A standard FEN with out-of-date rights seldom has a rook
/// for each right, on the same files for both sides.
bool fitsChess960(std::string_view rights, const Board& board) {
    Bitboard rooks;
    for (const char letter : rights) {
        const Wing wing = ascii::toLower(letter) == 'k' ? Wing::King : Wing::Queen;
        const Bitboard rook = rookOfWing(board, colorOfLetter(letter), wing, Variant::Chess960);
        const Bitboard king = board.pieces(colorOfLetter(letter), Role::King);
        if (rook.empty() || (king & (Bitboard(File::A) | Bitboard(File::H))).any())
            return false;
        rooks |= rook;
    }
    return isMirrored(board, rooks);
}

std::optional<Bitboard> parseCastling(std::string_view text, const Board& board,
                                      std::optional<Variant> stated) {
    Bitboard rooks;
    if (text == "-")
        return rooks;
    const bool namesFiles =
        std::ranges::any_of(text, [](char c) { return parseFile(ascii::toLower(c)).has_value(); });
    const bool isChess960 = stated == Variant::Chess960 || namesFiles ||
                            (!stated && fitsChess960(text, board)) ||
                            (board != Board::standard() && isChess960Start(board));
    const Variant variant = isChess960 ? Variant::Chess960 : Variant::Standard;
    for (const char letter : text) {
        const Color color = colorOfLetter(letter);
        const char lower = ascii::toLower(letter);
        if (lower == 'k' || lower == 'q')
            rooks |= rookOfWing(board, color, lower == 'k' ? Wing::King : Wing::Queen, variant);
        else if (const auto file = parseFile(lower))
            rooks |= squareAt(*file, relativeRank(color, Rank::First));
        else
            return std::nullopt;
    }
    return rooks;
}

/// Splits a FEN into fields, and separates two that have lost the space between them, as in "KQ-" or the "-1"
/// of "- -1 12".
std::vector<std::string_view> fieldsOf(std::string_view fen) {
    std::vector<std::string_view> fields = ascii::words(fen);
    const auto splitField = [&fields](std::size_t index, std::size_t length) {
        const std::string_view both = fields[index];
        fields[index] = both.substr(length);
        fields.insert(fields.begin() + static_cast<std::ptrdiff_t>(index), both.substr(0, length));
    };
    if (fields.size() == 5 && fields[2].size() > 1 && fields[2].ends_with('-') &&
        ascii::isDigit(fields[3].front()))
        splitField(2, fields[2].size() - 1);
    if (fields.size() == 5) {
        const std::size_t length = fields[3].starts_with('-') ? 1 : 2;
        if (fields[3].size() > length && ascii::isDigit(fields[3][length]))
            splitField(3, length);
    }
    return fields;
}

std::optional<int> parseCounter(std::string_view text) {
    const auto number = ascii::parseNumber(text);
    return number && *number >= 0 && *number <= largestCounter ? number : std::nullopt;
}

std::string placementText(const Board& board) {
    std::string text;
    for (const Rank row : allRanks) {
        if (!text.empty())
            text += '/';
        for (const File file : allFiles) {
            if (const auto piece = board.pieceAt(squareAt(file, relativeRank(Color::Black, row))))
                text += inCaseOf(piece->color, letterOf(piece->role));
            else if (!text.empty() && ascii::isDigit(text.back()))
                ++text.back();
            else
                text += '1';
        }
    }
    return text;
}

enum class RookNames : std::uint8_t { ByWing, ByFile };

std::string castlingText(const Setup& setup, RookNames names) {
    std::string text;
    const Bitboard usable = usableCastlingRooks(setup);
    for (const Color color : allColors) {
        std::string rights;
        for (const Square rook : usable& homeRank(color)) {
            const Wing wing = rook > setup.board.pieces(color, Role::King).first() ? Wing::King : Wing::Queen;
            const char wingLetter = wing == Wing::King ? 'k' : 'q';
            const bool outermost = names == RookNames::ByWing &&
                                   rookOfWing(setup.board, color, wing, Variant::Chess960).contains(rook);
            rights.insert(0, 1, inCaseOf(color, outermost ? wingLetter : letterOf(fileOf(rook))));
        }
        text += rights;
    }
    return text.empty() ? "-" : text;
}

std::string castlingText(const Setup& setup) {
    const std::string text = castlingText(setup, RookNames::ByWing);
    const bool readsBack = parseCastling(text, setup.board, std::nullopt) == usableCastlingRooks(setup);
    return readsBack ? text : castlingText(setup, RookNames::ByFile);
}

} // namespace

Expected<Setup, FenField> parseSetup(std::string_view fen, std::optional<Variant> variant) {
    const auto fields = fieldsOf(fen);
    const auto field = [&](std::size_t index, std::string_view absent) {
        return index < fields.size() ? fields[index] : absent;
    };
    const auto board = parsePlacement(field(0, ""));
    if (!board)
        return FenField::Placement;
    const std::string_view turn = field(1, "w");
    if (turn != "w" && turn != "b")
        return FenField::Turn;
    const auto rooks = parseCastling(field(2, "-"), *board, variant);
    if (!rooks)
        return FenField::Castling;
    const auto enPassant = parseSquare(field(3, "-"));
    if (!enPassant && field(3, "-") != "-")
        return FenField::EnPassant;
    // Some programs write a dash for a counter that they do not know.
    const auto counter = [&](std::size_t index) {
        return field(index, "-") == "-" ? 0 : parseCounter(fields[index]);
    };
    const std::optional<int> halfmoveClock = counter(4);
    const std::optional<int> moveNumber = counter(5);
    if (!halfmoveClock || !moveNumber || fields.size() > 6)
        return FenField::Counters;
    Setup setup{.board = *board,
                .turn = turn == "w" ? Color::White : Color::Black,
                .castlingRooks = *rooks,
                .enPassant = enPassant,
                .halfmoveClock = *halfmoveClock,
                .moveNumber = std::max(1, *moveNumber)};
    if (variant == Variant::Shatranj) {
        setup.board.setRuleset(Ruleset::Shatranj);
        setup.castlingRooks = {};
        setup.enPassant.reset();
    }
    return setup;
}

Expected<Position, FenError> parseFen(std::string_view fen, std::optional<Variant> variant) {
    const auto setup = parseSetup(fen, variant);
    if (!setup)
        return FenError(setup.error());
    const auto position = Position::from(*setup);
    if (!position)
        return FenError(position.error());
    return *position;
}

bool isCompleteFen(std::string_view fen) {
    const auto fields = ascii::words(fen);
    return fields.size() == 6 && parseCounter(fields[4]) && parseCounter(fields[5]);
}

std::string toFen(const Setup& setup) {
    return placementText(setup.board) + (setup.turn == Color::White ? " w " : " b ") + castlingText(setup) +
           ' ' + (setup.enPassant ? nameOf(*setup.enPassant) : "-") + ' ' +
           std::to_string(setup.halfmoveClock) + ' ' + std::to_string(setup.moveNumber);
}

std::string toFen(const Position& position) {
    return toFen(position.setup());
}

} // namespace adoube
