#pragma once

#include "notation/descriptive/origins.h"

#include <string>
#include <string_view>
#include <vector>

namespace adoube {

/// The ways in which English descriptive notation can be written, each shown for the move Nf3.
enum class DescriptiveStyle : std::uint8_t {
    Modern,  ///< N-KB3
    Classic, ///< Kt-KB3
    Prose,   ///< Knight to king's bishop's third
};

/// Writes a legal move or a pass in descriptive notation. The result is the shortest phrase that fits only
/// this move, whether a reader takes "KR" for the rook that began on the kingside or the one that is there
/// now.
std::string toDescriptive(const Position& position, const Origins& origins, Move move,
                          DescriptiveStyle style);

/// A square's full descriptive name, such as "KB3" or "king's bishop's third", with the rank counted from
/// `viewer`'s side.
std::string descriptiveSquare(Square square, Color viewer, DescriptiveStyle style);

/// Returns the legal moves that fit a typed descriptive phrase, the likeliest first. Any style and either
/// case is accepted. The result is empty if the text is not one whole phrase, if it is a pass, or if no move
/// fits.
std::vector<Move> readDescriptiveMove(const Position& position, const Origins& origins,
                                      std::string_view text);

} // namespace adoube
