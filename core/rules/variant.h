#pragma once

#include <cstdint>

namespace adoube {

/// The kind of a game, as PGN's Variant tag and UCI name it.
enum class Variant : std::uint8_t { Standard, Chess960, Shatranj };

/// How the pieces move and how a game ends. In shatranj, Role::Queen is the firzan, which steps one square
/// diagonally, and Role::Bishop is the elephant (alfil), which leaps two. Chess960 has the rules of chess.
enum class Ruleset : std::uint8_t { Chess, Shatranj };

constexpr Ruleset rulesetOf(Variant variant) {
    return variant == Variant::Shatranj ? Ruleset::Shatranj : Ruleset::Chess;
}

} // namespace adoube
