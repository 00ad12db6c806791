#pragma once

#include "rules/expected.h"
#include "rules/position.h"

#include <QString>

#include <memory>

namespace adoube::trainer {

/// The evaluation network of Stockfish 15.1, whose scores are the labels that our own network learns. The
/// trainer runs it directly, because asking for each score through UCI is a hundred times slower.
struct TeacherNetwork;

/// Has the Stockfish at `program` export its network into `folder`, and reads it. The error is a message for
/// the user.
Expected<std::shared_ptr<const TeacherNetwork>, QString> exportTeacherNetwork(const QString& program,
                                                                              const QString& folder);

/// Scores positions with the teacher's network. It is fastest when each position resembles an earlier one.
/// Each thread needs its own.
class Teacher {
public:
    static constexpr std::size_t width = 1024;
    static constexpr std::size_t stackCount = 8;

    explicit Teacher(const TeacherNetwork& network);

    /// Returns the network's output for the side to move, in Stockfish's internal units.
    int outputFor(const Position& position);
    /// Returns the score for the side to move, scaled as Stockfish's search would report it.
    int centipawnsOf(const Position& position);

private:
    /// The first layer's sums for the last board that had the king of one side on one square.
    struct Sums {
        alignas(64) std::array<std::int16_t, width> hidden{};
        std::array<std::int32_t, stackCount> direct{};
        Board board;
    };

    const Sums& sumsFor(Color side, const Position& position);

    const TeacherNetwork& network_;
    ByColor<BySquare<Sums>> cache_;
};

} // namespace adoube::trainer
