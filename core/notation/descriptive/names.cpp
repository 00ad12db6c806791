#include "notation/descriptive/names.h"

namespace adoube::descriptive {
namespace {

bool isRoyal(Role role) {
    return role == Role::King || role == Role::Queen;
}

bool isPaired(Role role) {
    return !isRoyal(role) && role != Role::Pawn;
}

/// A name such as "K", "Kt" or "KKt", which means a piece or the file on which that piece begins.
struct PieceName {
    Role role = Role::King;
    std::optional<Wing> wing;
};

std::optional<PieceName> takePieceName(Cursor& cursor) {
    if (!cursor.at(Term::Man) || cursor.peek().role == Role::Pawn)
        return std::nullopt;
    const Role first = cursor.next().role;
    if (!isRoyal(first) || !cursor.at(Term::Man) || !isPaired(cursor.peek().role))
        return PieceName{first};
    return PieceName{cursor.next().role, first == Role::King ? Wing::King : Wing::Queen};
}

bool takePawn(Cursor& cursor) {
    return cursor.peek().role == Role::Pawn && cursor.take(Term::Man);
}

struct Owner {
    bool isOwn = false;
    bool isOpponents = false;
};

Owner takeOwner(Cursor& cursor) {
    Owner owner;
    for (; cursor.at(Term::The, Term::Own, Term::Opponent, Term::White, Term::Black); cursor.next()) {
        owner.isOwn = owner.isOwn || cursor.at(Term::Own);
        owner.isOpponents = owner.isOpponents || cursor.at(Term::Opponent);
    }
    return owner;
}

/// Reads "of the opposite rook" or "of his king's bishop".
std::optional<PieceName> takeOfPiece(Cursor& cursor, Owner& owner) {
    Cursor rest = cursor;
    if (!rest.take(Term::Of))
        return std::nullopt;
    const Owner named = takeOwner(rest);
    const auto piece = takePieceName(rest);
    if (piece) {
        cursor = rest;
        owner = named;
    }
    return piece;
}

void takeAdjectives(Cursor& cursor, PieceDescription& description) {
    for (;; cursor.next()) {
        if (cursor.at(Term::Doubled))
            description.isDoubled = true;
        else if (!cursor.at(Term::Adjective) &&
                 (!cursor.at(Term::Or) || cursor.peek(1).term != Term::Adjective))
            return;
    }
}

std::optional<Rank> takeRank(Cursor& cursor) {
    if (cursor.take(Term::Square))
        return Rank::First;
    const int value = cursor.peek().value;
    if (value < 1 || value > 8 || !cursor.take(Term::Number, Term::Ordinal, Term::Count))
        return std::nullopt;
    cursor.take(Term::Square);
    return allRanks[static_cast<std::size_t>(value - 1)];
}

} // namespace

Role fileRole(File file) {
    using enum Role;
    return EnumArray<File, Role, 8>{{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook}}[file];
}

Wing wingOf(File file) {
    return file >= File::E ? Wing::King : Wing::Queen;
}

Bitboard filesOf(Role role, std::optional<Wing> wing) {
    Bitboard files;
    for (const File file : allFiles) {
        if (fileRole(file) == role && wing.value_or(wingOf(file)) == wingOf(file))
            files |= Bitboard(file);
    }
    return files;
}

std::optional<PieceDescription> takePieceDescription(Cursor& cursor) {
    Cursor rest = cursor;
    PieceDescription description;
    Owner owner = takeOwner(rest);
    takeAdjectives(rest, description);
    auto piece = takePieceName(rest);
    Cursor pawn = rest;
    takeAdjectives(pawn, description);
    if (takePawn(pawn)) {
        rest = pawn;
        description.role = Role::Pawn;
        piece = piece ? piece : takeOfPiece(rest, owner);
        description.files = piece ? filesOf(piece->role, piece->wing) : wholeBoard;
    } else if (piece) {
        description.role = piece->role;
        description.wing = piece->wing;
    } else if (!rest.take(Term::AnyPiece)) {
        return std::nullopt;
    }
    cursor = rest;
    if (rest.take(Term::In) && rest.take(Term::Own) && rest.take(Term::Way))
        cursor = rest;
    return description;
}

std::optional<SquareName> takeSquare(Cursor& cursor) {
    Cursor rest = cursor;
    Owner owner = takeOwner(rest);
    auto file = takePieceName(rest);
    const auto named = takeRank(rest);
    if (!file && named)
        file = takeOfPiece(rest, owner);
    if (!file && !(named && owner.isOwn))
        return std::nullopt;
    cursor = rest;
    const Rank rank =
        relativeRank(owner.isOpponents ? Color::Black : Color::White, named.value_or(Rank::First));
    if (!file)
        return SquareName{Bitboard(rank), Pronoun::OwnFile};
    const bool leavesWing = owner.isOwn && !owner.isOpponents && !file->wing && isPaired(file->role);
    return SquareName{filesOf(file->role, file->wing) & Bitboard(rank),
                      leavesWing ? Pronoun::OwnWing : Pronoun::None};
}

std::optional<Bitboard> takeLocation(Cursor& cursor) {
    Cursor rest = cursor;
    const bool isBracketed = rest.take(Term::Open);
    if (!isBracketed && !rest.take(Term::Slash))
        return std::nullopt;
    rest.take(Term::At);
    takeOwner(rest);
    const auto file = takePieceName(rest);
    const auto rank = isBracketed || rest.peek().gap == 0 ? takeRank(rest) : std::nullopt;
    if (isBracketed)
        rest.skip(Term::Glyph);
    if ((!file && !rank) || (isBracketed && !rest.take(Term::Close)))
        return std::nullopt;
    cursor = rest;
    return (file ? filesOf(file->role, file->wing) : wholeBoard) & (rank ? Bitboard(*rank) : wholeBoard);
}

} // namespace adoube::descriptive
