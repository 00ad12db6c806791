#include "rules/legal_moves.h"
#include "rules/perft.h"
#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <algorithm>

namespace adoube::test {

class PerftTest : public QObject {
    Q_OBJECT

private slots:
    void countsFromTheStart() {
        QCOMPARE(perft(Position(), 0), 1U);
        QCOMPARE(perft(Position(), 1), 20U);
        QCOMPARE(perft(Position(), 5), 4'865'609U);
    }

    void matchesTheSuite_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<Variant>("variant");
        QTest::newRow("standard") << "perft/standard.epd" << Variant::Standard;
        QTest::newRow("chess960") << "perft/chess960.epd" << Variant::Chess960;
    }

    /// ADOUBE_FULL_PERFT=1 runs every depth, which takes minutes.
    void matchesTheSuite() {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, file);
        QFETCH(Variant, variant);
        const quint64 largest = qEnvironmentVariableIsSet("ADOUBE_FULL_PERFT") ? ~0ULL : 500'000;
        int checked = 0;
        for (const QString& line : QString(readFile(referencePath(file))).split('\n', Qt::SkipEmptyParts)) {
            const QStringList fields = line.split(';');
            const Position position = positionOf(fields[0], variant);
            for (const QString& field : fields.mid(1)) {
                const quint64 expected = field.section(' ', 1, 1).toULongLong();
                if (expected > largest)
                    continue;
                QVERIFY2(perft(position, field.section(' ', 0, 0).mid(1).toInt()) == expected,
                         qPrintable(line));
                ++checked;
            }
        }
        QVERIFY(checked > 500);
    }

    void capturesAndPromotionsAreThatPartOfAllMoves() {
        std::mt19937 random(1);
        for (int game = 0; game < 300; ++game) {
            const Position position = randomGame(random, Position(), game).current();
            std::vector<Move> expected;
            std::ranges::copy_if(legalMoves(position), std::back_inserter(expected),
                                 [&](Move move) { return position.capturedBy(move) || move.promotion(); });
            QVERIFY(std::ranges::is_permutation(legalCapturesAndPromotions(position), expected));
        }
    }
};

ADOUBE_TEST(PerftTest)

} // namespace adoube::test

#include "perft_test.moc"
