#include "notation/typed_move.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class TypedMoveTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("san");
        const QString both = "4k3/8/8/8/8/2n5/1P1B4/4K2R w K";
        const QString promoting = "8/P7/7k/8/8/8/8/4K3 w";
        for (const char* knight : {"Nf3", "nf3", "NF3", " 1. Nf3!? ", "g1f3", "G1-F3", "Ng1–f3", "♘f3", "♞f3",
                                   "Sf3", "sf3", "Cf3", "Кf3", "Hf3", "Jf3"})
            QTest::newRow(knight) << startFen << knight << "Nf3";
        QTest::newRow("a capital pawn") << startFen << "B4" << "b4";
        QTest::newRow("a pawn's P") << startFen << "Pe4" << "e4";
        QTest::newRow("a Cyrillic file") << startFen << "е4" << "e4";
        QTest::newRow("small b, the pawn") << both << "bxc3" << "bxc3";
        QTest::newRow("capital B") << both << "B×c3" << "Bxc3";
        QTest::newRow("small b, the bishop") << both << "bg5" << "Bg5";
        QTest::newRow("the Russian king") << both << "Крf2" << "Kf2";
        QTest::newRow("castling") << both << "0–0" << "O-O";
        QTest::newRow("en passant") << "4k3/8/8/3pP3/8/8/8/4K3 w - d6" << "exd6 e.p." << "exd6";
        QTest::newRow("promotion") << promoting << "a8n" << "a8=N";
        QTest::newRow("German promotion") << promoting << "a8=D" << "a8=Q";
    }

    void readsWhatPeopleType() {
        QFETCH(QString, fen);
        QFETCH(QString, typed);
        const auto move = parseTypedMove(positionOf(fen), typed.toStdString());
        QVERIFY(move);
        QTEST(QString::fromStdString(toSan(positionOf(fen), *move)), "san");
    }

    void doesNotGuess_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<MoveError>("error");
        const QString open = "4k3/8/8/3p4/8/2N5/8/4K3 w";
        QTest::newRow("nothing") << startFen << " " << MoveError::Malformed;
        QTest::newRow("no such letter") << startFen << "Xf3" << MoveError::Malformed;
        QTest::newRow("a pass") << startFen << "--" << MoveError::Illegal;
        QTest::newRow("no pawn for a knight") << startFen << "Se4" << MoveError::Illegal;
        QTest::newRow("no French king") << open << "Re2" << MoveError::Illegal;
        QTest::newRow("no Czech bishop") << "4k3/8/8/8/8/8/8/4KB2 w" << "Sc4" << MoveError::Illegal;
        QTest::newRow("no Russian knight") << open << "Ke4" << MoveError::Illegal;
        QTest::newRow("no French knight") << open << "cxd5" << MoveError::Illegal;
        QTest::newRow("Dutch knight or English pawn") << startFen << "Pf3" << MoveError::Ambiguous;
        QTest::newRow("two rooks") << "4k3/8/8/8/8/8/4K3/R6R w" << "td1" << MoveError::Ambiguous;
    }

    void doesNotGuess() {
        QFETCH(QString, fen);
        QFETCH(QString, typed);
        const auto move = parseTypedMove(positionOf(fen), typed.toStdString());
        QVERIFY(!move);
        QTEST(move.error(), "error");
    }
};

ADOUBE_TEST(TypedMoveTest)

} // namespace adoube::test

#include "typed_move_test.moc"
