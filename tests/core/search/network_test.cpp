#include "rules/chess960.h"
#include "rules/legal_moves.h"
#include "search/evaluation.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <set>

namespace adoube::test {

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void anIncrementalEvaluationEqualsAFreshPortableOne_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; const network::Kernels& kernels : network::availableKernels())
            QTest::newRow(std::string(kernels.name).c_str()) << index++;
    }

    void anIncrementalEvaluationEqualsAFreshPortableOne() {
        QFETCH(std::size_t, index);
        const network::Kernels& kernels = network::availableKernels()[index];
        AccumulatorCache cache;
        std::mt19937 random(7);
        std::set<MoveKind> kinds;
        for (int game = 0; game < 40; ++game) {
            Position position = *Position::from(
                Setup::opening(chess960Start(static_cast<int>(random() % chess960StartCount))));
            const History history = randomGame(random, position, 200);
            Accumulator kept;
            kept.reset(position, kernels);
            for (const Move played : history.moves()) {
                // The rare kinds are tried wherever they are legal.
                for (const Move move : legalMoves(position)) {
                    if (move != played && move.kind() == MoveKind::Normal)
                        continue;
                    kinds.insert(move.kind());
                    Accumulator next;
                    next.update(kept, position, move, position.after(move), cache, kernels);
                    QCOMPARE(next.evaluate(position.after(move), kernels),
                             evaluate(position.after(move), network::portableKernels()));
                }
                kept.update(Accumulator(kept), position, played, position.after(played), cache, kernels);
                position.play(played);
            }
        }
        QCOMPARE(kinds.size(), 4U);
    }

    void everyStepUpTheLadderOfOddsCostsMore() {
        Value last = evaluate(Position());
        QVERIFY(std::abs(last) < 100);
        for (const char* rank : {"R1BQKBNR", "RNB1KBNR", "1NB1KBN1"}) {
            const Value value =
                evaluate(positionOf(QString("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/%1 w").arg(rank)));
            QVERIFY2(value < last - 100, rank);
            last = value;
        }
    }
};

ADOUBE_TEST(NetworkTest)

} // namespace adoube::test

#include "network_test.moc"
