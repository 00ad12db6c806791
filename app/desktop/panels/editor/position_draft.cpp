#include "panels/editor/position_draft.h"

namespace adoube {

PositionDraft::PositionDraft(const Setup& setup, Variant variant) : setup_(setup), variant_(variant) {
    setVariant(variant);
    if (this->setup().castlingRooks != usableCastlingRooks(setup_))
        variant_ = Variant::Chess960;
}

Setup PositionDraft::setup() const {
    Bitboard candidates;
    for (const Color color : allColors)
        candidates |= castlingCandidates(color, Wing::King) | castlingCandidates(color, Wing::Queen);
    Setup allowed = setup_;
    allowed.castlingRooks &= candidates;
    allowed.castlingRooks = usableCastlingRooks(allowed);
    return allowed;
}

Expected<Game, SetupError> PositionDraft::game() const {
    const auto position = Position::from(setup());
    if (!position)
        return position.error();
    return Game(*position, variant_);
}

void PositionDraft::setVariant(Variant variant) {
    variant_ = variant;
    setup_.board.setRuleset(rulesetOf(variant));
    if (variant == Variant::Shatranj)
        setup_.enPassant.reset();
}

void PositionDraft::place(Square square, std::optional<Piece> piece) {
    setup_.board.set(square, piece);
    setup_.halfmoveClock = 0;
    dropStaleEnPassant();
}

void PositionDraft::move(Square from, Square to) {
    const std::optional<Piece> piece = setup_.board.pieceAt(from);
    setup_.board.set(from, std::nullopt);
    place(to, piece);
}

void PositionDraft::setTurn(Color turn) {
    setup_.turn = turn;
    dropStaleEnPassant();
}

bool PositionDraft::hasCastlingRight(Color color, Wing wing) const {
    return (setup_.castlingRooks & castlingCandidates(color, wing)).any();
}

void PositionDraft::setCastlingRight(Color color, Wing wing, bool allowed) {
    const Bitboard rooks = castlingCandidates(color, wing);
    setup_.castlingRooks &= ~rooks;
    if (allowed && rooks.any())
        setup_.castlingRooks |= wing == Wing::King ? rooks.last() : rooks.first();
}

Bitboard PositionDraft::enPassantCandidates() const {
    const Board& board = setup_.board;
    const Color us = setup_.turn;
    Bitboard candidates;
    for (const Square pawn :
         board.pieces(opposite(us), Role::Pawn) & Bitboard(relativeRank(us, Rank::Fifth))) {
        const Square passed = offset(pawn, forward(us));
        const Bitboard path = Bitboard(passed) | offset(passed, forward(us));
        const Bitboard capturers = pawnAttacks(opposite(us), passed) & board.pieces(us, Role::Pawn);
        if ((board.occupied() & path).empty() && capturers.any() && !board.isShatranj())
            candidates |= passed;
    }
    return candidates;
}

Bitboard PositionDraft::castlingCandidates(Color color, Wing wing) const {
    const Bitboard king = setup_.board.pieces(color, Role::King) & homeRank(color);
    if (king.count() != 1 || variant_ == Variant::Shatranj)
        return {};
    const File corner = wing == Wing::King ? File::H : File::A;
    Bitboard candidates;
    for (const Square rook : setup_.board.pieces(color, Role::Rook) & homeRank(color)) {
        const bool onWing = (rook > king.first()) == (wing == Wing::King);
        const bool usual = fileOf(king.first()) == File::E && fileOf(rook) == corner;
        if (onWing && (usual || variant_ == Variant::Chess960))
            candidates |= rook;
    }
    return candidates;
}

void PositionDraft::dropStaleEnPassant() {
    if (setup_.enPassant && !enPassantCandidates().contains(*setup_.enPassant))
        setup_.enPassant.reset();
}

} // namespace adoube
