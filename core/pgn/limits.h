#pragma once

#include <cstddef>

/// Far above real use, and low enough that no file can exhaust time or memory.
namespace adoube::limits {

/// One game with the text before it.
inline constexpr std::size_t gameBytes = std::size_t{16} << 20;
/// A text in descriptive notation, which is read whole.
inline constexpr std::size_t bookBytes = std::size_t{16} << 20;
/// In one game, variations included.
inline constexpr std::size_t moves = 250'000;
/// Moves with their numbers, glyphs, brackets and comments.
inline constexpr std::size_t tokens = 8 * moves;
inline constexpr std::size_t variationDepth = 2'000;
inline constexpr std::size_t tags = 1'000;
/// Further problems of the same game are not listed.
inline constexpr std::size_t problems = 100;

} // namespace adoube::limits
