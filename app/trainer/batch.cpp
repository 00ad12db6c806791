#include "trainer/batch.h"

#include <numeric>

namespace adoube::trainer {

void Batch::assign(std::span<const Sample> samples) {
    assert(samples.size() <= largestSize);
    samples_.assign(samples.begin(), samples.end());
    std::vector<ByColor<network::Perspective>> perspectives(samples.size());
    const auto groupOf = [&](std::size_t index, Color side) {
        return 32 * perspectives[index][side].kingBucket() +
               static_cast<std::size_t>(samples[index].occupied().count() - 1);
    };
    starts_.fill(0);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        ByColor<ByRole<Square>> squares;
        samples[index].forEachPiece(
            [&](Piece piece, Square square) { squares[piece.color][piece.role] = square; });
        for (const Color side : allColors) {
            perspectives[index][side] = {side, squares[side][Role::King]};
            ++starts_[groupOf(index, side) + 1];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    views_.resize(2 * samples.size());
    auto next = starts_;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        ByColor<View> views;
        std::uint8_t count = 0;
        samples[index].forEachPiece([&](Piece piece, Square square) {
            for (const Color side : allColors)
                views[side].allInputs[count] =
                    static_cast<std::uint16_t>(perspectives[index][side].inputOf(piece, square));
            ++count;
        });
        for (const Color side : allColors) {
            views[side].sample = static_cast<std::uint16_t>(index);
            views[side].pieceCount = count;
            views[side].outputRow = static_cast<std::uint8_t>(2 * network::outputBucketOf(count) +
                                                              (side == Color::White ? 0 : 1));
            views_[next[groupOf(index, side)]++] = views[side];
        }
    }
}

} // namespace adoube::trainer
