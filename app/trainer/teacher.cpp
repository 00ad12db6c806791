#include "trainer/teacher.h"

#include <QFile>
#include <QProcess>

#include <algorithm>
#include <span>

namespace adoube::trainer {

/// The weights in the order of a "HalfKAv2_hm" network file, whose numbers are little-endian.
struct TeacherNetwork {
    /// There is an input for each of 32 king squares, 11 kinds of piece and 64 squares.
    static constexpr std::size_t inputCount = std::size_t{32} * 11 * 64;

    template <std::size_t Inputs, std::size_t Outputs>
    struct DenseLayer {
        std::array<std::int32_t, Outputs> biases;
        std::array<std::array<std::int8_t, Inputs>, Outputs> weights;

        std::array<std::int32_t, Outputs> apply(const std::array<std::uint8_t, Inputs>& inputs) const {
            std::array<std::int32_t, Outputs> sums = biases;
            for (std::size_t output = 0; output < Outputs; ++output) {
                std::int32_t sum = 0;
                for (std::size_t input = 0; input < Inputs; ++input)
                    sum += inputs[input] * weights[output][input];
                sums[output] += sum;
            }
            return sums;
        }
    };

    /// The layers after the first. The number of pieces selects one such stack.
    struct Stack {
        std::uint32_t hash;
        DenseLayer<Teacher::width, 16> second;
        DenseLayer<32, 32> third;
        DenseLayer<32, 1> last;
    };

    alignas(64) std::array<std::int16_t, Teacher::width> biases;
    std::array<std::array<std::int16_t, Teacher::width>, inputCount> weights;
    /// These lead from the inputs straight to the output.
    std::array<std::array<std::int32_t, Teacher::stackCount>, inputCount> directWeights;
    std::array<Stack, Teacher::stackCount> stacks;
};

namespace {

/// A network file starts with its version and a hash of its architecture.
constexpr std::string_view teacherSignature = "\x20\x2f\xf3\x7a\xf2\x2e\x10\x1c";
constexpr qint64 teacherWeightBytes = offsetof(TeacherNetwork, stacks) + sizeof(TeacherNetwork::stacks);

std::size_t teacherInputOf(Color side, Square king, Piece piece, Square square) {
    const int flips = (side == Color::Black ? 56 : 0) | (fileOf(king) < File::E ? 7 : 0);
    const int ownKing = indexOf(king) ^ flips;
    const int kingBucket = 4 * (7 - ownKing / 8) + 7 - ownKing % 8;
    const int kind = 2 * indexOf(piece.role) + (piece.color == side || piece.role == Role::King ? 0 : 1);
    const int input = (11 * kingBucket + kind) * 64 + (indexOf(square) ^ flips);
    return static_cast<std::size_t>(input);
}

template <int Sign, typename Number, std::size_t Size>
void addRow(std::array<Number, Size>& sums, const std::array<Number, Size>& row) {
    for (std::size_t i = 0; i < Size; ++i)
        sums[i] = static_cast<Number>(sums[i] + Sign * row[i]);
}

std::uint8_t activation(std::int64_t value) {
    return static_cast<std::uint8_t>(std::clamp<std::int64_t>(value, 0, 127));
}

int outputOfStack(const TeacherNetwork::Stack& stack, const std::array<std::uint8_t, Teacher::width>& first) {
    const auto second = stack.second.apply(first);
    std::array<std::uint8_t, 32> inputs{};
    for (std::size_t i = 0; i < 15; ++i) {
        inputs[i] = activation(std::int64_t{second[i]} * second[i] >> 19);
        inputs[15 + i] = activation(second[i] >> 6);
    }
    std::ranges::transform(stack.third.apply(inputs), inputs.begin(),
                           [](std::int32_t sum) { return activation(sum >> 6); });
    // The second layer's last unit skips the later layers.
    return stack.last.apply(inputs).front() + second.back() * 600 * 16 / (127 * 64);
}

} // namespace

Expected<std::shared_ptr<const TeacherNetwork>, QString> exportTeacherNetwork(const QString& program,
                                                                              const QString& folder) {
    QProcess stockfish;
    stockfish.setWorkingDirectory(folder);
    stockfish.start(program, QStringList{"export_net", "teacher.nnue"});
    if (!stockfish.waitForFinished(-1))
        return QString("%1: %2").arg(program, stockfish.errorString());
    QFile file(folder + "/teacher.nnue");
    auto network = std::make_shared<TeacherNetwork>();
    const bool isRead =
        file.open(QIODevice::ReadOnly) &&
        file.read(teacherSignature.size()).toStdString() == teacherSignature &&
        file.seek(file.size() - teacherWeightBytes) &&
        file.read(reinterpret_cast<char*>(network.get()), teacherWeightBytes) == teacherWeightBytes;
    file.remove();
    if (!isRead)
        return QString("%1 did not export a network like that of Stockfish 15.1.").arg(program);
    return std::shared_ptr<const TeacherNetwork>(network);
}

Teacher::Teacher(const TeacherNetwork& network) : network_(network) {
    for (BySquare<Sums>& ofSide : cache_) {
        for (Sums& sums : ofSide)
            sums.hidden = network.biases;
    }
}

const Teacher::Sums& Teacher::sumsFor(Color side, const Position& position) {
    const Square king = position.king(side);
    Sums& sums = cache_[side][king];
    auto hidden = sums.hidden;
    for (const Color color : allColors) {
        for (const Role role : allRoles) {
            const Bitboard now = position.board().pieces(color, role);
            for (const Square square : now ^ sums.board.pieces(color, role)) {
                const std::size_t input = teacherInputOf(side, king, {color, role}, square);
                if (now.contains(square)) {
                    addRow<1>(hidden, network_.weights[input]);
                    addRow<1>(sums.direct, network_.directWeights[input]);
                } else {
                    addRow<-1>(hidden, network_.weights[input]);
                    addRow<-1>(sums.direct, network_.directWeights[input]);
                }
            }
        }
    }
    sums.hidden = hidden;
    sums.board = position.board();
    return sums;
}

int Teacher::outputFor(const Position& position) {
    const Sums& ours = sumsFor(position.turn(), position);
    const Sums& theirs = sumsFor(opposite(position.turn()), position);
    // Each unit of the first half is multiplied by its partner in the second half.
    constexpr std::size_t half = width / 2;
    alignas(64) std::array<std::uint8_t, width> first;
    const auto multiply = [&](const Sums& sums, std::size_t start) {
        for (std::size_t i = 0; i < half; ++i) {
            const auto product =
                static_cast<std::uint16_t>(std::clamp<std::int16_t>(sums.hidden[i], 0, 127) *
                                           std::clamp<std::int16_t>(sums.hidden[half + i], 0, 127));
            first[start + i] = static_cast<std::uint8_t>(product / 128);
        }
    };
    multiply(ours, 0);
    multiply(theirs, half);
    const auto stack = static_cast<std::size_t>(position.board().occupied().count() - 1) / 4;
    return ((ours.direct[stack] - theirs.direct[stack]) / 2 + outputOfStack(network_.stacks[stack], first)) /
           16;
}

int Teacher::centipawnsOf(const Position& position) {
    const Board& board = position.board();
    const int piecesInPawns =
        board.material(Color::White) + board.material(Color::Black) - board.pieces(Role::Pawn).count();
    // A lead is worth more while many pieces are left. Stockfish calls 361 of its units a pawn.
    return outputFor(position) * (994 + 9 * piecesInPawns / 2) * 100 / (1024 * 361);
}

} // namespace adoube::trainer
