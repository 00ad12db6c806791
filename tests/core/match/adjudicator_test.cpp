#include "match/adjudicator.h"
#include "support/test_runner.h"

namespace adoube::test {

class AdjudicatorTest : public QObject {
    Q_OBJECT

private slots:
    void aMissingScoreAgreesWithNothing() {
        Adjudicator oneSilent;
        Adjudicator bothLevel;
        std::optional<Result> agreed;
        for (int ply = 0; ply < 20; ++ply) {
            QVERIFY(!oneSilent.hear(ply % 2 == 0 ? std::optional(Score()) : std::nullopt, 50));
            agreed = bothLevel.hear(Score(), 50);
        }
        QCOMPARE(agreed, Result::Draw);
    }
};

ADOUBE_TEST(AdjudicatorTest)

} // namespace adoube::test

#include "adjudicator_test.moc"
