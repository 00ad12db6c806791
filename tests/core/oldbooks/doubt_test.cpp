#include "reading.h"

#include "support/test_runner.h"

Q_DECLARE_METATYPE(adoube::DoubtKind)

namespace adoube::test {

class DoubtTest : public QObject {
    Q_OBJECT

    static inline const QString spanish =
        "1. P-K4     P-K4\n2. N-KB3    N-QB3\n3. B-N5     P-QR3\n4. B-R4     N-B3\n5. O-O      B-K2\n"
        "6. R-K1     P-QN4\n7. B-N3     P-Q3\n8. P-B3     O-O\n9. P-KR3    N-QR4\n10. B-B2    P-B4\n11. P-Q4 "
        "   Q-B2\n";
    static inline const QString spanishMoves =
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7";

private slots:
    void looksAheadToChooseAReading() {
        for (const auto& [sequel, moves] :
             {std::pair("3. NxP", "e4 e5 Nf3 a6 Nxe5"), {"3. N-Q5", "e4 e5 Nc3 a6 Nd5"}}) {
            const ScoreReading reading = readingOf(QString("1. P-K4 P-K4 2. N-B3 P-QR3 ") + sequel);
            QCOMPARE(mainLineOf(reading.game), moves);
            QVERIFY(reading.doubts.empty());
        }
    }

    void listsTheReadingsThatSurvive() {
        const ScoreReading reading = readScore("1. P-K4 P-K4\n2. N-B3 P-QR3", {10, 1});
        QCOMPARE(reading.doubts.size(), 1U);
        const Doubt& doubt = reading.doubts.front();
        QCOMPARE(doubt.kind, DoubtKind::SeveralReadings);
        QCOMPARE(doubt.place, (TextPlace{11, 4}));
        QCOMPARE(doubt.printed, "N-B3");
        QCOMPARE(optionsOf(doubt), "Nc3 Nf3");
        QCOMPARE(doubt.options.back().phrase, "N-KB3");
        QCOMPARE(commentAfter(reading.game, 2), "Assumed Nc3 for \"N-B3\"; or Nf3.");
        QCOMPARE(problemOf(doubt, reading.game).node, reading.game.mainLine()[1]);
    }

    void takesAMissingCheckOnlyAsAHint() {
        const ScoreReading reading = readingOf("1. P-K4 P-Q3 2. P-Q4 P-K3 3. B-N5");
        QCOMPARE(optionsOf(reading.doubts.at(0)), "Bg5 Bb5+");
        QCOMPARE(mainLineOf(readingOf("1. P-K4 P-Q3 2. P-Q4 P-K3 3. B-N5 P-QB3 4. BxP").game),
                 "e4 d6 d4 e6 Bb5+ c6 Bxc6+");
    }

    void repairsAMisprint_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("printed");
        QTest::addColumn<DoubtKind>("kind");
        QTest::addColumn<int>("ply");
        const auto row = [](const char* name, const QString& right, const QString& printed, DoubtKind kind,
                            int ply) { QTest::newRow(name) << right << printed << kind << ply; };
        row("B for R", "R-K1", "B-K1", DoubtKind::Misprint, 10);
        row("a letter for a digit", "R-K1", "R-KI", DoubtKind::Misprint, 10);
        row("a lost dash", "P-Q4", "P Q 4", DoubtKind::Misprint, 20);
        row("a capture of nothing", "B-R4", "BxR4", DoubtKind::Misprint, 6);
        row("a false check", "B-N5", "B-N5ch", DoubtKind::Misprint, 4);
        row("a wrong wing, noticed later", "N-KB3", "N-QB3", DoubtKind::Misprint, 2);
        row("a wrong number", "7. B", "17. B", DoubtKind::WrongNumber, 12);
        row("a number that looks like a new game", "10. B", "1. B", DoubtKind::WrongNumber, 18);
        row("a lost move", "P-QR3", "", DoubtKind::Missing, 5);
    }

    void repairsAMisprint() {
        QFETCH(QString, right);
        QFETCH(QString, printed);
        QFETCH(int, ply);
        const ScoreReading reading = readingOf(QString(spanish).replace(right, printed));
        const auto doubt = std::ranges::find(reading.doubts, ply, &Doubt::ply);
        QVERIFY(doubt != reading.doubts.end());
        QTEST(doubt->kind, "kind");
        const QString truth = spanishMoves.section(' ', ply, ply);
        const auto option = std::ranges::find(doubt->options, truth.toStdString(), &DoubtOption::san);
        QVERIFY2(option != doubt->options.end(), qPrintable(optionsOf(*doubt)));
        QVERIFY2(printed.isEmpty() || option == doubt->options.begin(), qPrintable(optionsOf(*doubt)));
        QCOMPARE(mainLineOf(readingOf(QString(spanish).replace(right, printed), {{ply, option->move}}).game),
                 spanishMoves);
    }

    void keepsASettledDoubtWithItsOptions() {
        const QString text = "1. P-K4 P-K4 2. N-B3 P-QR3";
        const ScoreReading reading = readingOf(text, {{2, Move(Square::G1, Square::F3)}});
        QCOMPARE(mainLineOf(reading.game), "e4 e5 Nf3 a6");
        QVERIFY(reading.doubts.at(0).isSettled);
        QCOMPARE(optionsOf(reading.doubts.at(0)), "Nc3 Nf3");
        QCOMPARE(commentAfter(reading.game, 2), "");

        const ScoreReading stale =
            readingOf(text, {{0, Move(Square::D2, Square::D4)}, {2, Move(Square::A1, Square::H8)}});
        QCOMPARE(mainLineOf(stale.game), "e4 e5 Nc3 a6");
        QVERIFY(!stale.doubts.at(0).isSettled);
    }

    void stopsWhereNoRepairHelps() {
        const ScoreReading reading = readingOf(spanish + "12. QxQ   RxR\n13. KxQ   P-K8=Q\n14. RxQ   KxR\n");
        QCOMPARE(mainLineOf(reading.game), spanishMoves);
        QCOMPARE(reading.doubts.back().kind, DoubtKind::Unreadable);
        QVERIFY(commentAfter(reading.game, 21).contains("12. QxQ RxR 13. KxQ"));
    }

    void reportsMovesThatDoNotJoinTheGame() {
        for (const char* rest : {"\nA page is lost.\n\n31. K-R2   K-R1\n32. K-N1   K-N1\n", "12. ~zz%zz"}) {
            const ScoreReading reading = readingOf(spanish + rest);
            QCOMPARE(mainLineOf(reading.game), spanishMoves);
            QCOMPARE(reading.doubts.at(0).kind, DoubtKind::LeftOver);
        }
    }

    void playsNothingOfAScoreFromADiagram() {
        for (const char* text : {"1. R-K8ch RxR 2. QxR mate", "23. P-K4   P-K4\n24. P-Q4   PxP",
                                 "[Illustration]\n\n1. P-QR4   P-KR4"}) {
            const ScoreReading reading = readingOf(text);
            QVERIFY(reading.game.mainLine().empty());
            QCOMPARE(reading.doubts.at(0).kind, DoubtKind::UnknownStart);
            QVERIFY(!reading.game.notes(NodeId::Root).after.empty());
        }
    }

    void boundsTheSearchWithoutHidingDoubt() {
        QString text;
        for (int number = 1; number <= 40; ++number)
            text += QString("%1. N moves   N moves\n").arg(number);
        const ScoreReading reading = readingOf(text);
        QCOMPARE(reading.game.mainLine().size(), 80U);
        QVERIFY(reading.doubts.size() > 70);
    }
};

ADOUBE_TEST(DoubtTest)

} // namespace adoube::test

#include "doubt_test.moc"
