#include "motifs/mating_table.h"
#include "motifs/terms.h"
#include "rules/legal_moves.h"
#include "support/positions.h"
#include "support/test_runner.h"
#include "text/teaching.h"

namespace adoube::test {

class MatingTableTest : public QObject {
    Q_OBJECT

private slots:
    void eachExampleHasItsRowsPiecesAndVerdict() {
        for (const MatingTableRow& row : matingTable()) {
            Position position = positionOf(QString::fromUtf8(row.example));
            QVERIFY(!automaticOutcome(History(position)));
            QCOMPARE(position.turn(), row.modern == EndingVerdict::Win ? Color::White : Color::Black);
            if (row.weaker.empty())
                position.play(legalCapturesAndPromotions(position)[0]);
            QCOMPARE(matingTableRowOf(position.board(), Color::White), &row);
            QVERIFY(!matingTableRowOf(position.board(), Color::Black));
            const TermKind usual =
                row.modern == EndingVerdict::Win ? TermKind::UsualWin : TermKind::UsualDraw;
            QCOMPARE(std::ranges::count(termsOf(position),
                                        row.weaker.empty() ? TermKind::NoMatingPower : usual, &Term::kind),
                     1);
        }
    }

    void theVerdictSaysWhereTheOldBookIsWrong() {
        const MatingTableRow& row =
            *matingTableRowOf(positionOf("4kbr1/8/8/8/8/8/8/R3K3 w").board(), Color::Black);
        QCOMPARE(Teaching::ending(row), "Rook and bishop against rook");
        QCOMPARE(Teaching::verdict(row), "Usually a draw, though the old book says a win");
    }

    void otherPiecesHaveNoRow() {
        for (const char* fen : {"4k1n1/8/8/8/8/4B3/8/2B1K3 w", "4k1r1/8/8/8/8/8/P7/Q3K3 w"})
            QVERIFY(!matingTableRowOf(positionOf(fen).board(), Color::White));
        QVERIFY(!matingTableRowOf(positionOf("4k1r1/8/8/8/8/8/8/Q3K3 w", Variant::Shatranj).board(),
                                  Color::White));
    }
};

ADOUBE_TEST(MatingTableTest)

} // namespace adoube::test

#include "mating_table_test.moc"
