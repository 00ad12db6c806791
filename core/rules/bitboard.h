#pragma once

#include "rules/square.h"

#include <bit>
#include <cassert>
#include <cstdint>

namespace adoube {

/// A set of squares, with bit 0 for a1 and bit 63 for h8. A loop over it visits them in that order.
class Bitboard {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr Square operator*() const { return static_cast<Square>(std::countr_zero(rest_)); }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_;
    };

    constexpr Bitboard() = default;
    constexpr explicit Bitboard(std::uint64_t bits) : bits_(bits) {}
    constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << indexOf(square)) {}
    constexpr explicit Bitboard(File file) : bits_(0x0101010101010101ULL << indexOf(file)) {}
    constexpr explicit Bitboard(Rank rank) : bits_(0xffULL << (8 * indexOf(rank))) {}

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    /// Whether the set has more than one square.
    constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    constexpr bool contains(Square square) const { return (bits_ >> indexOf(square) & 1) != 0; }
    constexpr int count() const { return std::popcount(bits_); }

    /// first() and last() return the lowest and the highest square. The set must not be empty.
    constexpr Square first() const {
        assert(any());
        return static_cast<Square>(std::countr_zero(bits_));
    }
    constexpr Square last() const {
        assert(any());
        return static_cast<Square>(63 - std::countl_zero(bits_));
    }

    /// The set with every square moved by `step`, as in offset(). The caller must first remove the squares
    /// that would wrap round the edge of the board.
    constexpr Bitboard shifted(int step) const { return Bitboard(step > 0 ? bits_ << step : bits_ >> -step); }

    constexpr Iterator begin() const { return Iterator(bits_); }
    static constexpr Iterator end() { return Iterator(0); }

    constexpr Bitboard operator~() const { return Bitboard(~bits_); }
    bool operator==(const Bitboard&) const = default;

private:
    std::uint64_t bits_ = 0;
};

constexpr Bitboard operator&(Bitboard a, Bitboard b) {
    return Bitboard(a.bits() & b.bits());
}
constexpr Bitboard operator|(Bitboard a, Bitboard b) {
    return Bitboard(a.bits() | b.bits());
}
constexpr Bitboard operator^(Bitboard a, Bitboard b) {
    return Bitboard(a.bits() ^ b.bits());
}
constexpr Bitboard& operator&=(Bitboard& a, Bitboard b) {
    return a = a & b;
}
constexpr Bitboard& operator|=(Bitboard& a, Bitboard b) {
    return a = a | b;
}
constexpr Bitboard& operator^=(Bitboard& a, Bitboard b) {
    return a = a ^ b;
}

inline constexpr Bitboard wholeBoard = ~Bitboard();
inline constexpr Bitboard lightSquares{0x55aa55aa55aa55aaULL};
inline constexpr Bitboard darkSquares = ~lightSquares;
inline constexpr Bitboard backRanks = Bitboard(Rank::First) | Bitboard(Rank::Eighth);

constexpr Bitboard homeRank(Color color) {
    return Bitboard(relativeRank(color, Rank::First));
}

/// Returns `squares` for White, and the squares with their ranks mirrored for Black.
constexpr Bitboard relativeSquares(Color color, Bitboard squares) {
    Bitboard seen;
    for (const Square square : squares)
        seen |= relativeSquare(color, square);
    return seen;
}

} // namespace adoube
