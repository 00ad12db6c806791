#pragma once

#include <cstddef>

/// Limits on what is read. They are far above real use, and low enough that no file can exhaust time or
/// memory.
namespace adoube::limits {

/// The most bytes in one game together with the text before it.
inline constexpr std::size_t gameBytes = std::size_t{16} << 20;
/// The most bytes in a text in descriptive notation, which is read whole.
inline constexpr std::size_t bookBytes = std::size_t{16} << 20;
/// The most moves in one game, including its variations.
inline constexpr std::size_t moves = 250'000;
/// The most tokens in one game's movetext: moves, numbers, glyphs, brackets and comments.
inline constexpr std::size_t tokens = 8 * moves;
inline constexpr std::size_t variationDepth = 2'000;
inline constexpr std::size_t tags = 1'000;
/// The most problems listed for one game's movetext. Further ones are dropped.
inline constexpr std::size_t problems = 100;

} // namespace adoube::limits
