#include "trainer/sample.h"

#include <QFile>

namespace adoube::trainer {

Sample Sample::of(const Position& position, std::uint32_t game, int centipawnsForMover) {
    const Color mover = position.turn();
    Sample sample{.game = game, .centipawns = centipawnsForMover};
    for (std::size_t index = 0; const Square square : allSquares) {
        const auto piece = position.board().pieceAt(relativeSquare(mover, square));
        if (!piece)
            continue;
        const int code = (piece->color == mover ? 0 : 8) + indexOf(piece->role);
        sample.occupied |= square;
        sample.pieces[index / 2] |= static_cast<std::uint8_t>(code << (4 * (index % 2)));
        ++index;
    }
    return sample;
}

std::vector<Sample> readSamples(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    std::vector<Sample> samples(static_cast<std::size_t>(file.size()) / sizeof(Sample));
    file.read(reinterpret_cast<char*>(samples.data()), bytesOf(samples.size()));
    return samples;
}

} // namespace adoube::trainer
