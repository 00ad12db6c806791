#include "chaturanga/position.h"

#include "rules/attacks.h"

#include <algorithm>

namespace adoube::chaturanga {
namespace {

constexpr int pawnsInArmy = 4;

std::optional<SetupError::Fault> faultInArmy(const Board& board, Army army) {
    using enum SetupError::Fault;
    if (board.pieces(army, Kind::King).several())
        return SeveralKings;
    if (board.pieces(army, Kind::Boat).several())
        return SeveralBoats;
    if (board.pieces(army, Kind::Pawn).count() > pawnsInArmy)
        return TooManyPawns;
    if (board.pieces(army).count() > 2 * pawnsInArmy)
        return TooManyPieces;
    if ((board.pieces(army, Kind::Pawn) & edgeOf(army)).any())
        return PawnBehindStart;
    return std::nullopt;
}

/// The square in front of a pawn. A pawn that has stayed a pawn on the far edge has none.
Bitboard squareAhead(Army army, Square pawn) {
    return (Bitboard(pawn) & ~edgeOf(partnerOf(army))).shifted(forward(army));
}

} // namespace

std::optional<Piece> Board::pieceAt(Square square) const {
    for (const Army army : allArmies) {
        if (pieces(army).contains(square))
            return Piece{army, *std::ranges::find_if(
                                   allKinds, [&](Kind kind) { return pieces(kind).contains(square); })};
    }
    return std::nullopt;
}

Bitboard Board::attacksOf(Piece piece, Square from) const {
    switch (piece.kind) {
    case Kind::Pawn: {
        const Bitboard ahead = squareAhead(piece.army, from);
        return ahead.empty() ? ahead : firzanAttacks(from) & kingAttacks(ahead.first());
    }
    case Kind::Boat: return elephantAttacks(from);
    case Kind::Horse: return knightAttacks(from);
    case Kind::Elephant: return rookAttacks(from, occupied());
    case Kind::King: break;
    }
    return kingAttacks(from);
}

void Board::clear(Bitboard squares) {
    for (Bitboard& army : byArmy_)
        army &= ~squares;
    for (Bitboard& kind : byKind_)
        kind &= ~squares;
}

Position::Position() {
    for (const Army army : allArmies) {
        for (int kind = indexOf(Kind::King); const Square home : homeSquaresOf(army)) {
            setup_.board.add(home, {army, static_cast<Kind>(kind--)});
            setup_.board.add(offset(home, forward(army)), {army, Kind::Pawn});
        }
    }
}

Expected<Position, SetupError> Position::from(const Setup& setup) {
    for (const Army army : allArmies) {
        if (const auto fault = faultInArmy(setup.board, army))
            return SetupError{*fault, army};
    }
    if (setup.board.pieces(Kind::King).empty())
        return SetupError{SetupError::Fault::NoKings};
    const Position position(setup);
    if (!position.outcome() && !position.hasMove(setup.turn))
        return SetupError{SetupError::Fault::CannotMove, setup.turn};
    return position;
}

ArmyState Position::stateOf(Army army) const {
    if (board().pieces(army, Kind::King).any())
        return ArmyState::Free;
    return setup_.isMounted[army] ? ArmyState::Commanded : ArmyState::Frozen;
}

Bitboard Position::attackedBy(Team team) const {
    Bitboard attacked;
    for (const Army army : armiesOf(team)) {
        if (stateOf(army) == ArmyState::Frozen)
            continue;
        for (const Kind kind : allKinds) {
            for (const Square from : board().pieces(army, kind))
                attacked |= board().attacksOf({army, kind}, from);
        }
    }
    return attacked;
}

std::optional<Outcome> Position::outcomeByKings() const {
    for (const Team team : allTeams) {
        if (board().kings(team).empty())
            return Outcome{opposite(team), EndReason::KingsTaken};
    }
    if (board().occupied() == board().pieces(Kind::King))
        return Outcome{.reason = EndReason::OnlyKings};
    return std::nullopt;
}

std::optional<Outcome> Position::outcome() const {
    if (const auto decided = outcomeByKings())
        return decided;
    if (std::ranges::none_of(allArmies, [this](Army army) { return hasMove(army); }))
        return Outcome{.reason = EndReason::NoMoves};
    return std::nullopt;
}

Bitboard Position::destinationsOf(Piece piece, Square from) const {
    const Team team = teamOf(piece.army);
    const Bitboard attacked = board().attacksOf(piece, from);
    if (piece.kind != Kind::Pawn)
        return attacked & ~board().pieces(team);
    const Bitboard reached =
        (attacked & board().pieces(opposite(team))) | (squareAhead(piece.army, from) & ~board().occupied());
    const bool hasAllPawns = board().pieces(piece.army, Kind::Pawn).count() == pawnsInArmy;
    return hasAllPawns ? reached & ~edgeOf(partnerOf(piece.army)) : reached;
}

bool Position::hasMove(Army army) const {
    if (stateOf(army) == ArmyState::Frozen)
        return false;
    for (const Kind kind : {Kind::King, Kind::Horse, Kind::Elephant, Kind::Boat, Kind::Pawn}) {
        for (const Square from : board().pieces(army, kind)) {
            if (destinationsOf({army, kind}, from).any())
                return true;
        }
    }
    return false;
}

std::vector<Kind> Position::promotionsOn(Square to) const {
    if (!edgeOf(partnerOf(turn())).contains(to))
        return {};
    const bool isPrivileged =
        !board().pieces(turn(), Kind::Pawn).several() &&
        (board().pieces(turn(), Kind::Elephant) | board().pieces(turn(), Kind::Horse)).empty();
    if (isPrivileged)
        return {Kind::Elephant, Kind::Horse};
    const int along = teamOf(turn()) == Team::RedAndYellow ? indexOf(rankOf(to)) : indexOf(fileOf(to));
    switch (std::min(along, 7 - along)) {
    case 1: return {Kind::Horse};
    case 2: return {Kind::Elephant};
    default: return {};
    }
}

std::optional<Square> Position::squareForReturn(Army army) const {
    for (const Square home : homeSquaresOf(army)) {
        if (!board().occupied().contains(home))
            return home;
    }
    return std::nullopt;
}

bool Position::allowsExchange(Move move) const {
    const Team team = teamOf(turn());
    const Bitboard enemyKings = board().kings(opposite(team));
    if (!setup_.isExchangeOpen || !enemyKings.contains(move.to) || !enemyKings.several() ||
        board().kings(team).several())
        return false;

    // The capturing piece has left its square by the time that the kings return.
    Position captured = *this;
    captured.setup_.board.clear(move.from);
    const Army captive = stateOf(turn()) == ArmyState::Free ? partnerOf(turn()) : turn();
    return captured.squareForReturn(captive) && captured.squareForReturn(board().pieceAt(move.to)->army);
}

std::vector<Move> Position::legalMoves(std::optional<Throw> thrown) const {
    std::vector<Move> moves;
    if (outcomeByKings() || stateOf(turn()) == ArmyState::Frozen)
        return moves;
    moves.reserve(32);
    const auto add = [&](Move move) {
        moves.push_back(move);
        if (allowsExchange(move))
            moves.emplace_back(move).exchange = Exchange::Yes;
    };
    for (const Kind kind : allKinds) {
        if (thrown && thrown != throwFor(kind))
            continue;
        for (const Square from : board().pieces(turn(), kind)) {
            for (const Square to : destinationsOf({turn(), kind}, from)) {
                const std::vector<Kind> promotions =
                    kind == Kind::Pawn ? promotionsOn(to) : std::vector<Kind>();
                for (const Kind promotion : promotions)
                    add({from, to, promotion});
                if (promotions.empty())
                    add({from, to});
            }
        }
    }
    return moves;
}

Bitboard Position::triumphOf(Move move) const {
    const Bitboard before = board().pieces(Kind::Boat);
    if (!before.contains(move.from))
        return {};
    const Bitboard boats = (before ^ move.from) | move.to;
    const Bitboard corner = Bitboard(boats.first()) & ~Bitboard(File::H);
    const Bitboard block = corner | corner.shifted(1) | corner.shifted(8) | corner.shifted(9);
    return boats.count() == 4 && boats == block ? before & board().pieces(opposite(teamOf(turn())))
                                                : Bitboard();
}

Position Position::after(Move move) const {
    const Piece mover = *board().pieceAt(move.from);
    const std::optional<Piece> victim = board().pieceAt(move.to);
    const Bitboard wonBoats = triumphOf(move);
    Position next = *this;
    Setup& setup = next.setup_;
    setup.board.clear(wonBoats | move.from | move.to);
    setup.board.add(move.to, {mover.army, move.promotion.value_or(mover.kind)});
    if (mover.kind == Kind::King && move.to == throneOf(partnerOf(mover.army)))
        setup.isMounted[partnerOf(mover.army)] = true;
    if (move.exchange == Exchange::Yes) {
        setup.isExchangeOpen = false;
        for (const Army army : allArmies) {
            if (next.stateOf(army) != ArmyState::Free)
                setup.board.add(*next.squareForReturn(army), {army, Kind::King});
        }
    }
    setup.quietPlies = victim || wonBoats.any() || mover.kind == Kind::Pawn ? 0 : setup.quietPlies + 1;
    next.advanceTurn();
    return next;
}

Position Position::afterPass() const {
    Position next = *this;
    next.advanceTurn();
    return next;
}

void Position::advanceTurn() {
    const bool isOver = outcome().has_value();
    do {
        setup_.turn = nextAfter(setup_.turn);
        setup_.round += setup_.turn == Army::Red ? 1 : 0;
    } while (!isOver && !hasMove(setup_.turn));
}

bool Position::repeats(const Position& other) const {
    return turn() == other.turn() && board() == other.board() && setup_.isMounted == other.setup_.isMounted &&
           setup_.isExchangeOpen == other.setup_.isExchangeOpen;
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 0)
        return 1;
    const std::vector<Move> moves = position.legalMoves();
    if (depth == 1)
        return moves.size();
    std::uint64_t total = 0;
    for (const Move move : moves)
        total += perft(position.after(move), depth - 1);
    return total;
}

} // namespace adoube::chaturanga
