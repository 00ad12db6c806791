#include "notation/san.h"

#include "notation/ascii.h"
#include "notation/letters.h"
#include "rules/legal_moves.h"

namespace adoube {
namespace {

/// What a written move says about the real one.
struct MovePattern {
    std::optional<Role> role;
    Bitboard origins = wholeBoard;
    Bitboard targets = wholeBoard;
    std::optional<Role> promotion;
};

std::string disambiguation(const Position& position, Move move) {
    const Board& board = position.board();
    const Piece piece{position.turn(), board.roleAt(move.from())};
    const Bitboard others =
        (board.attacksOf(piece, move.to(), board.occupied()) & board.pieces(piece.color, piece.role)) ^
        move.from();
    Bitboard rivals;
    for (const Square other : others) {
        if (isLegal(position, Move(other, move.to())))
            rivals |= other;
    }
    if (rivals.empty())
        return {};
    if ((rivals & Bitboard(fileOf(move.from()))).empty())
        return {letterOf(fileOf(move.from()))};
    if ((rivals & Bitboard(rankOf(move.from()))).empty())
        return {digitOf(rankOf(move.from()))};
    return nameOf(move.from());
}

std::string sanWithoutCheck(const Position& position, Move move) {
    if (move.isCastling())
        return move.castlingWing() == Wing::King ? "O-O" : "O-O-O";
    const Role role = position.board().roleAt(move.from());
    const bool captures = position.capturedBy(move).has_value();
    std::string text;
    if (role != Role::Pawn)
        text = letterOf(role) + disambiguation(position, move);
    else if (captures)
        text += letterOf(fileOf(move.from()));
    if (captures)
        text += 'x';
    text += nameOf(move.to());
    if (const auto promotion = move.promotion())
        text += {'=', letterOf(*promotion)};
    return text;
}

std::optional<Wing> parseCastlingWing(std::string_view text) {
    int noughts = 0;
    for (const char c : text) {
        if (c == 'O' || c == 'o' || c == '0')
            ++noughts;
        else if (c != '-')
            return std::nullopt;
    }
    if (noughts != 2 && noughts != 3)
        return std::nullopt;
    return noughts == 2 ? Wing::King : Wing::Queen;
}

/// Takes "=Q", "Q", "q", "/Q" or "(Q)" off the end, with any sign of check before it.
std::optional<Role> takePromotion(std::string_view& text) {
    std::string_view rest = text;
    if (rest.ends_with(')'))
        rest.remove_suffix(1);
    if (rest.size() < 3)
        return std::nullopt;
    const auto role = parseRole(ascii::toUpper(rest.back()));
    const bool endsInFile =
        rest.back() == 'b' && (rest[rest.size() - 2] == 'x' || rest[rest.size() - 2] == ':');
    if (!role || endsInFile)
        return std::nullopt;
    rest.remove_suffix(1);
    if (rest.ends_with('=') || rest.ends_with('/') || rest.ends_with('('))
        rest.remove_suffix(1);
    while (rest.ends_with('+') || rest.ends_with('#'))
        rest.remove_suffix(1);
    text = rest;
    return role;
}

/// Takes a rank, a file or both off the end, and returns the squares that they allow.
Bitboard takeSquares(std::string_view& text) {
    Bitboard squares = wholeBoard;
    if (const auto rank = text.empty() ? std::nullopt : parseRank(text.back())) {
        squares &= Bitboard(*rank);
        text.remove_suffix(1);
    }
    if (const auto file = text.empty() ? std::nullopt : parseFile(text.back())) {
        squares &= Bitboard(*file);
        text.remove_suffix(1);
    }
    return squares;
}

std::optional<MovePattern> parsePattern(std::string_view text) {
    MovePattern pattern;
    pattern.promotion = takePromotion(text);
    if (text.empty())
        return std::nullopt;
    pattern.role = parseRole(text.front());
    if (pattern.role)
        text.remove_prefix(1);
    pattern.targets = takeSquares(text);
    if (!pattern.role && !pattern.targets.several() && (text == "x" || text == ":")) {
        // "xd4" is the capture of whichever pawn can make it.
        pattern.role = Role::Pawn;
        pattern.origins = ~Bitboard(fileOf(pattern.targets.first()));
        return pattern;
    }
    // A capture sign or dash needs a piece or a square before it, or "Xf3" would be read as the pawn move
    // "f3".
    if (text.size() > (pattern.role ? 0 : 1) &&
        std::string_view("xX:-").find(text.back()) != std::string_view::npos)
        text.remove_suffix(1);
    pattern.origins = takeSquares(text);
    if (!text.empty() || pattern.targets == wholeBoard)
        return std::nullopt;

    const auto isOneFile = [](Bitboard squares) { return squares == Bitboard(fileOf(squares.first())); };
    if (pattern.targets.several()) {
        // Only a pawn's capture may leave out the rank, as in "exd".
        if (pattern.role || !isOneFile(pattern.targets) || !isOneFile(pattern.origins) ||
            pattern.origins == pattern.targets)
            return std::nullopt;
    }
    if (!pattern.role && pattern.origins.several()) {
        if (pattern.origins == wholeBoard)
            pattern.origins = Bitboard(fileOf(pattern.targets.first()));
        if (!isOneFile(pattern.origins))
            return std::nullopt;
        pattern.role = Role::Pawn;
    }
    return pattern;
}

Expected<Move, MoveError> resolve(const Position& position, const MovePattern& pattern) {
    const Board& board = position.board();
    if (!pattern.origins.several() && !pattern.targets.several()) {
        const Square from = pattern.origins.first();
        const auto move = findMove(position, from, pattern.targets.first(), pattern.promotion);
        if (move && pattern.role.value_or(board.roleAt(from)) == board.roleAt(from))
            return *move;
        return MoveError::Illegal;
    }
    const Bitboard origins = pattern.origins & board.pieces(*pattern.role);
    std::optional<Move> found;
    for (const Move move : legalMoves(position)) {
        if (!pattern.targets.contains(move.to()) || !origins.contains(move.from()) || move.isCastling())
            continue;
        // A pawn that reaches the last rank with no piece named matches four moves.
        if (pattern.promotion && move.promotion() != pattern.promotion)
            continue;
        if (found)
            return MoveError::Ambiguous;
        found = move;
    }
    if (!found)
        return MoveError::Illegal;
    return *found;
}

} // namespace

std::string toSan(const Position& position, Move move) {
    if (move.isPass())
        return "--";
    std::string text = sanWithoutCheck(position, move);
    if (const Position next = position.after(move); next.inCheck())
        text += hasLegalMove(next) ? '+' : '#';
    return text;
}

Expected<Move, MoveError> parseSan(const Position& position, std::string_view text) {
    while (text.ends_with('+') || text.ends_with('#') || text.ends_with(':'))
        text.remove_suffix(1);
    if (text == "--" || text == "Z0" || text == "0000") {
        if (position.inCheck())
            return MoveError::Illegal;
        return Move::pass();
    }
    if (const auto wing = parseCastlingWing(text)) {
        const auto rook = position.castlingRook(position.turn(), *wing);
        const auto move = rook ? findMove(position, position.king(position.turn()), *rook) : std::nullopt;
        if (!move)
            return MoveError::Illegal;
        return *move;
    }
    const auto pattern = parsePattern(text);
    if (!pattern)
        return MoveError::Malformed;
    return resolve(position, *pattern);
}

} // namespace adoube
