#include "notation/descriptive/fit.h"

#include "notation/descriptive/names.h"
#include "rules/legal_moves.h"

#include <cstdlib>

namespace adoube::descriptive {
namespace {

/// Whether a piece now stands further towards this wing than its fellows, or else on that half of the board.
bool standsOn(Wing wing, const Board& board, Square square) {
    const Piece piece = *board.pieceAt(square);
    const Bitboard fellows = board.pieces(piece.color, piece.role) & ~Bitboard(fileOf(square));
    for (const Square fellow : fellows) {
        if ((fileOf(fellow) > fileOf(square)) == (wing == Wing::King))
            return false;
    }
    return fellows.any() || wingOf(fileOf(square)) == wing;
}

class Fitting {
public:
    Fitting(const Phrase& phrase, const Scene& scene, Move move)
        : phrase_(phrase), scene_(scene), position_(scene.position), move_(move) {}

    std::optional<Fit> run() {
        const bool fits = fitsDeed() && fitsMan(phrase_.mover, move_.from()) && fitsTarget() &&
                          fitsPromotion() && fitsMarks();
        return fits ? std::optional(fit_) : std::nullopt;
    }

private:
    Square seen(Square square) const { return relativeSquare(position_.turn(), square); }

    bool asLastResort(bool holds) {
        fit_.isLastResort = true;
        return holds;
    }

    bool fitsDeed() {
        const bool captures = position_.capturedBy(move_).has_value();
        switch (phrase_.deed) {
        case Deed::Any: return true;
        case Deed::Goes:
            return !captures && !move_.isCastling() &&
                   (!phrase_.steps ||
                    std::abs(indexOf(move_.to()) - indexOf(move_.from())) == 8 * *phrase_.steps);
        case Deed::Takes: return captures && fitsVictim();
        case Deed::Retakes:
            return captures && fitsVictim() &&
                   (scene_.last.isPass() || victimSquare(move_) == scene_.last.to() || asLastResort(true));
        case Deed::Castles:
            return move_.isCastling() &&
                   phrase_.castlingWing.value_or(move_.castlingWing()) == move_.castlingWing();
        case Deed::Interposes:
            return position_.inCheck() && !captures && move_.from() != position_.king(position_.turn());
        case Deed::Mirrors:
            return move_.from() == relativeSquare(Color::Black, scene_.last.from()) &&
                   move_.to() == relativeSquare(Color::Black, scene_.last.to());
        case Deed::Passes: break;
        }
        return false;
    }

    bool fitsVictim() {
        const Square square = victimSquare(move_);
        const Bitboard named = phrase_.victim.squares;
        // A few books count a captured man's square from his own side.
        return fitsName(phrase_.victim, square) &&
               (named.contains(seen(square)) || named.contains(seen(move_.to())) ||
                asLastResort(named.contains(relativeSquare(opposite(position_.turn()), square))));
    }

    bool fitsMan(const ManName& name, Square square) {
        return name.squares.contains(seen(square)) && fitsName(name, square);
    }

    bool fitsName(const ManName& name, Square square) {
        const Board& board = position_.board();
        const Piece piece = *board.pieceAt(square);
        if (name.role.value_or(piece.role) != piece.role ||
            (name.isDoubled && !(board.pieces(piece.color, piece.role) & Bitboard(fileOf(square))).several()))
            return false;
        if (!name.files.contains(square)) {
            const auto home = scene_.origins.homeFile(square);
            return asLastResort(home && (name.files & Bitboard(*home)).any());
        }
        const auto native = name.wing ? nativeWing(scene_, square) : std::nullopt;
        if (native == name.wing)
            return true;
        if (native)
            (piece.role == Role::Bishop ? fit_.isLastResort : fit_.isRival) = true;
        return standsOn(*name.wing, board, square);
    }

    bool fitsTarget() {
        const Square target = move_.landing();
        if (!phrase_.target.squares.contains(seen(target)))
            return false;
        if (phrase_.target.pronoun == Pronoun::None)
            return true;
        const Role role = position_.board().roleAt(move_.from());
        const bool isRoyal = role == Role::King || role == Role::Queen;
        if (phrase_.target.pronoun == Pronoun::OwnFile && role != Role::Pawn &&
            fileRole(fileOf(target)) != role)
            return false;
        std::optional<Wing> own = phrase_.mover.wing ? phrase_.mover.wing : nativeWing(scene_, move_.from());
        if (isRoyal)
            own = role == Role::King ? Wing::King : Wing::Queen;
        // "His" may also mean the player's.
        if (role != Role::Pawn && own && *own != wingOf(fileOf(target)))
            (isRoyal || phrase_.mover.wing ? fit_.isLastResort : fit_.isRival) = true;
        return true;
    }

    bool fitsPromotion() {
        if (!move_.promotion())
            return !phrase_.promotes;
        return move_.promotion() == phrase_.promotion.value_or(Role::Queen) ||
               asLastResort(!phrase_.promotion);
    }

    bool fitsMarks() {
        const bool isEnPassant = move_.kind() == MoveKind::EnPassant;
        if (phrase_.isEnPassant && !isEnPassant)
            return false;
        const CheckMark given = checkGivenBy(position_, move_);
        fit_.lacksMark = (isEnPassant && !phrase_.isEnPassant) ||
                         (given != CheckMark::None && phrase_.check == CheckMark::None);
        return given >= phrase_.check;
    }

    const Phrase& phrase_;
    const Scene& scene_;
    const Position& position_;
    Move move_;
    Fit fit_;
};

} // namespace

Scene Scene::after(Move move) const {
    Scene next{position.after(move), origins, move};
    next.origins.play(position, move);
    return next;
}

std::optional<Fit> fitOf(const Phrase& phrase, const Scene& scene, Move move) {
    return Fitting(phrase, scene, move).run();
}

void addCandidates(const Phrase& phrase, const Scene& scene, std::vector<Candidate>& candidates) {
    if (phrase.deed == Deed::Passes) {
        if (!scene.position.inCheck())
            candidates.push_back({Move::pass()});
        return;
    }
    const Bitboard movers =
        phrase.mover.role ? scene.position.board().pieces(*phrase.mover.role) : wholeBoard;
    for (const Move move : legalMoves(scene.position)) {
        if (!movers.contains(move.from()))
            continue;
        if (const auto fit = fitOf(phrase, scene, move))
            candidates.push_back({move, *fit});
    }
}

std::optional<Wing> nativeWing(const Scene& scene, Square square) {
    if (const auto home = scene.origins.homeFile(square))
        return wingOf(*home);
    const Piece piece = *scene.position.board().pieceAt(square);
    if (piece.role != Role::Bishop)
        return std::nullopt;
    return isLight(square) == (piece.color == Color::White) ? Wing::King : Wing::Queen;
}

Square victimSquare(Move move) {
    return move.kind() == MoveKind::EnPassant ? squareAt(fileOf(move.to()), rankOf(move.from())) : move.to();
}

CheckMark checkGivenBy(const Position& position, Move move) {
    const Position after = position.after(move);
    if (!after.inCheck())
        return CheckMark::None;
    return hasLegalMove(after) ? CheckMark::Check : CheckMark::Mate;
}

} // namespace adoube::descriptive
