#pragma once

#include "notation/descriptive/origins.h"

#include <string>
#include <string_view>
#include <vector>

namespace adoube {

enum class DescriptiveStyle : std::uint8_t {
    Modern,  ///< N-KB3
    Classic, ///< Kt-KB3
    Prose,   ///< Knight to king's bishop's third
};

/// The shortest phrase that fits only this move, whether a reader names men by origin or by present side.
std::string toDescriptive(const Position& position, const Origins& origins, Move move,
                          DescriptiveStyle style);

/// "KB3" or "king's bishop's third", counted from `viewer`'s side.
std::string descriptiveSquare(Square square, Color viewer, DescriptiveStyle style);

/// The legal moves that fit a typed phrase, in any style and any case of letters, the likeliest first.
std::vector<Move> readDescriptiveMove(const Position& position, const Origins& origins,
                                      std::string_view text);

} // namespace adoube
