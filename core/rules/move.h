#pragma once

#include "rules/square.h"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace adoube {

enum class MoveKind : std::uint8_t { Normal, Promotion, EnPassant, Castling };

/// A move packed into sixteen bits. Castling is stored as a move from the king's square to its own rook's
/// square, which also works for Chess960.
class Move {
public:
    /// Makes a pass (null move).
    constexpr Move() = default;
    constexpr Move(Square from, Square to, MoveKind kind = MoveKind::Normal)
        : bits_(static_cast<std::uint16_t>(indexOf(from) | indexOf(to) << 6 | indexOf(kind) << 12)) {}

    static constexpr Move pass() { return {}; }
    static constexpr Move promoting(Square from, Square to, Role role) {
        return fromBits(static_cast<std::uint16_t>(Move(from, to, MoveKind::Promotion).bits_ |
                                                   (indexOf(role) - indexOf(Role::Knight)) << 14));
    }
    static constexpr Move fromBits(std::uint16_t bits) {
        Move move;
        move.bits_ = bits;
        return move;
    }

    constexpr std::uint16_t bits() const { return bits_; }
    constexpr bool isPass() const { return bits_ == 0; }
    constexpr Square from() const { return static_cast<Square>(bits_ & 63); }
    constexpr Square to() const { return static_cast<Square>(bits_ >> 6 & 63); }
    constexpr MoveKind kind() const { return static_cast<MoveKind>(bits_ >> 12 & 3); }
    constexpr bool isCastling() const { return kind() == MoveKind::Castling; }

    constexpr std::optional<Role> promotion() const {
        if (kind() != MoveKind::Promotion)
            return std::nullopt;
        return static_cast<Role>((bits_ >> 14) + indexOf(Role::Knight));
    }

    /// The wing on which the king castles. The move must be castling.
    constexpr Wing castlingWing() const { return to() > from() ? Wing::King : Wing::Queen; }

    /// The square on which the moving piece ends up. This is to(), except in castling, where it is the king's
    /// square on the c-file or g-file.
    constexpr Square landing() const {
        return isCastling() ? squareAt(castlingWing() == Wing::King ? File::G : File::C, rankOf(from()))
                            : to();
    }
    /// The square on which the rook ends up. The move must be castling.
    constexpr Square castledRookSquare() const {
        return squareAt(castlingWing() == Wing::King ? File::F : File::D, rankOf(from()));
    }

    bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_ = 0;
};

/// The moves of one position, in a list of fixed capacity that never allocates.
class MoveList {
public:
    /// This is an upper bound: a side has at most fifteen queens with 27 moves each, and a king with ten.
    static constexpr std::size_t capacity = 15 * 27 + 10;

    void push_back(Move move) {
        assert(size_ < capacity);
        storage_.moves[size_++] = move;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move operator[](std::size_t index) const { return storage_.moves[index]; }
    Move* begin() { return storage_.moves.data(); }
    Move* end() { return begin() + size_; }
    const Move* begin() const { return storage_.moves.data(); }
    const Move* end() const { return begin() + size_; }

private:
    /// A union leaves the moves uninitialised; clearing them would cost more than generating them.
    union Storage {
        Storage() {} // NOLINT(modernize-use-equals-default): a defaulted one would be deleted
        std::array<Move, capacity> moves;
    } storage_;
    std::size_t size_ = 0;
};

} // namespace adoube
