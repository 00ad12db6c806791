#include "notation/descriptive/writer.h"
#include "notation/san.h"
#include "rules/legal_moves.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {
namespace {

constexpr std::array allStyles{DescriptiveStyle::Modern, DescriptiveStyle::Classic, DescriptiveStyle::Prose};

const QString bothCastlings = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const QString promotion = "r6k/1P6/8/8/8/8/8/K7 w - - 0 1";
const QString safePromotion = "r7/1P6/7k/8/8/8/8/1K6 w - - 0 1";
const QString rooksOnAFile = "6k1/8/8/2R5/8/8/8/2R3K1 w - - 0 1";
const QString inPassing = "e4 a6 e5 d5";
const QString scholar = "e4 e5 Bc4 Bc5 Qh5 Nf6";
/// The king's knight has crossed to c4, and the queen's stands to the right of him on e4.
const QString crossedKnights = "Nf3 a6 Ne5 a5 Nc4 a4 Nc3 h6 Ne4 h5 d3 h4";

struct Place {
    Position position;
    Origins origins;
};

/// From a FEN, or from moves after the usual start.
Place placeOf(const QString& given) {
    const Position start = given.contains('/') ? positionOf(given) : Position();
    Place place{start, Origins(start)};
    for (const QString& san : given.contains('/') ? QStringList() : given.split(' ', Qt::SkipEmptyParts)) {
        const Move move = moveOf(place.position, san);
        place.origins.play(place.position, move);
        place.position.play(move);
    }
    return place;
}

} // namespace

class DescriptiveTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryDialect_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("phrase");
        QTest::addColumn<QString>("moves");
        const auto rows = [](const QString& place, const QString& moves, const QStringList& phrases) {
            for (const QString& phrase : phrases)
                QTest::addRow("%s: %s", qPrintable(moves), qPrintable(phrase)) << place << phrase << moves;
        };
        rows("", "e4",
             {"P-K4", "p-k4", "P–K4", "P — K 4", "P--K 4", "P to K's 4th.", "King's pawn two.", "K P 2",
              "K. P. two sq.", "The king's pawn, two steps.", "P-K4!?"});
        rows("", "Nf3",
             {"N-KB3", "kt-kb3", "KT-KB3", "KKt-B3", "KN-B3", "K. Kt. to B's 3d.", "K’s Kt. to B’s 3d.",
              "Kt. to K. Bishop's 3rd", "N(N1)-KB3", "The king's knight, at his bishop's third square.",
              "Knight to the third square of his king's bishop"});
        rows("", "Nc3 Nf3", {"N-B3"});
        rows("", "g3", {"K Kts P one move", "P. to K. Kt.’s 3d."});
        rows("e4", "c5", {"P-QB4", "The queen's bishop's pawn, two moves."});
        rows("e4 e5", "Qh5",
             {"Q-R5", "The queen, at the adversary's king's rook's fourth square.", "Q. to adv. K. R's 4th"});
        rows("e4 e5", "Ke2", {"K. to his 2d."});
        rows("c3 e5 e3 d5", "Qb3", {"Q. to her Kt's 3d."});
        rows("e4 f5", "Qh5+",
             {"Q. checks.", "Q-R5ch", "Q-R5+", "Q - R 5 ch", "Q-R5 (ch.)", "Q to R5: ch.",
              "Q-R5 (ch., best.)", "The queen goes to the rook's fifth and gives check"});
        rows("e4 f5", "exf5",
             {"PxP", "pxp", "P×P", "P X P", "KPxBP", "P. takes K. B. P.", "P take P", "The pawn takes it.",
              "PxP(B5)", "P x P (K B 5)", "PxP/B5", "The king's or gambit's pawn takes."});
        rows("e4 f5 Qh5+", "g6", {"P interposes", "The pawn covers the check."});
        rows(scholar, "Qxf7#",
             {"QxBP mate", "QxP#", "Q. mates.", "Q takes P: checkm.",
              "Queen takes[1] king's bishop's pawn, giving black checkmate."});
        rows(scholar, "Qxe5+ Qxf7#", {"QxPch"});
        rows(inPassing, "exd6",
             {"PxP e.p.", "PxPe.p.", "PxP, e.p.", "pxpep", "P takes P en pas", "P. takes P. _en passant_.",
              "P. takes P. (in passing).", "PxP"});
        rows(bothCastlings, "O-O",
             {"O-O", "0-0", "o--o", "O - O", "Castles KR", "Castles on K's side.", "Castles (with K. R.)"});
        rows(bothCastlings, "O-O-O",
             {"O-O-O", "Castles QR", "Castles (Q's side.)", "Castles. Q. side.", "Castles (Q. R.)"});
        rows(bothCastlings, "O-O O-O-O", {"Castles", "The king castles with his rook."});
        rows(bothCastlings, "Rd1",
             {"R-Q1", "R-Q sq", "R to Q", "Q. R. to Q.", "R to Q square", "The rook, at its queen's place."});
        rows(safePromotion, "b8=Q",
             {"P-N8=Q", "P-Kt8 = Q", "P-N8(Q)", "P-N8/Q", "P-N8Q", "P-N8", "P. one, becoming a Queen.",
              "P. to Kt's 8th. (2d Q.)"});
        rows(safePromotion, "bxa8=N", {"PxR=Kt", "PxR(N)", "P. takes R. (becoming a Kt.)"});
        rows(safePromotion, "b8=Q bxa8=Q", {"P. queens.", "P. becomes a Queen."});
        rows(rooksOnAFile, "R5c3",
             {"R(B5)-B3", "R (B 5) - B 3", "R (on B5!) to B3", "R-(B5)B3", "R(5)-B3", "R/5-B3", "R5-B3"});
        rows(rooksOnAFile, "R1c3", {"R. (B. sq.) to B's 3d."});
        rows("4k3/8/2p5/2p3p1/8/4Q3/8/4K3 b - - 0 1", "Kd7 Kd8 Kf7 Kf8", {"K moves"});
        rows("7k/8/2p5/2p3p1/8/4Q3/8/4K3 w - - 0 1", "Qxc5", {"Q. takes doubled P."});
        rows("", "",
             {"P-K5", "P-K4ch", "PxP", "Nf3", "Nb3", "P-K4 P-K4", "Castles", "pass", "", "the weather"});
    }

    void readsEveryDialect() {
        QFETCH(QString, place);
        QFETCH(QString, phrase);
        QFETCH(QString, moves);
        const auto [position, origins] = placeOf(place);
        QStringList read;
        for (const Move move : readDescriptiveMove(position, origins, phrase.toStdString()))
            read << QString::fromStdString(toSan(position, move));
        read.sort();
        QCOMPARE(read.join(' '), moves);
    }

    void triesAMansOriginBeforeHisPresentSide() {
        const auto [position, origins] = placeOf(crossedKnights);
        const std::vector expected{moveOf(position, "Ncd2"), moveOf(position, "Ned2")};
        QVERIFY(readDescriptiveMove(position, origins, "KN-Q2") == expected);
    }

    void followsARookThroughCastling() {
        const Origins origins = placeOf("Nf3 Nf6 g3 g6 Bg2 Bg7 O-O").origins;
        QCOMPARE(origins.homeFile(Square::F1), std::optional(File::H));
        QCOMPARE(origins.homeFile(Square::G1), std::optional(File::E));
        QVERIFY(!origins.homeFile(Square::H1));
    }

    void writesTheShortestPhrase_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("san");
        QTest::addColumn<QStringList>("phrases");
        const auto row = [](const QString& place, const char* san, const QStringList& phrases) {
            QTest::newRow(san) << place << QString(san) << phrases;
        };
        row("", "Nf3", {"N-KB3", "Kt-KB3", "Knight to king's bishop's third"});
        row("Nf3 e5", "Nc3", {"N-B3", "Kt-B3", "Knight to bishop's third"});
        row("d4 d5 Nf3 e6", "Nbd2", {"QN-Q2", "QKt-Q2", "Queen's knight to queen's second"});
        row(crossedKnights, "Ncd2", {"N(B4)-Q2", "Kt(B4)-Q2", "Knight on bishop's fourth to queen's second"});
        row("e4 d5 c4 a6", "cxd5", {"BPxP", "BPxP", "Bishop's pawn takes pawn"});
        row("e4 d6 d4 e6 a3 a6", "Bb5+", {"B-N5ch", "B-Kt5 ch", "Bishop to knight's fifth, giving check"});
        row("e4 d6 d4 e6 a3 a6", "Bg5", {"B-KN5", "B-KKt5", "Bishop to king's knight's fifth"});
        row(scholar, "Qxf7#", {"QxP mate", "QxP mate", "Queen takes pawn, giving checkmate"});
        row(inPassing, "exd6", {"PxP e.p.", "PxP e.p.", "Pawn takes pawn in passing"});
        row(promotion, "bxa8=R+", {"PxR=Rch", "PxR=R ch", "Pawn takes rook, becoming a rook, giving check"});
        row(bothCastlings, "O-O-O", {"O-O-O", "Castles QR", "Castles on the queen's side"});
        row("Nf3 Nf6 g3 g6 Bg2 Bg7", "O-O", {"O-O", "Castles", "Castles"});
    }

    void writesTheShortestPhrase() {
        QFETCH(QString, place);
        QFETCH(QString, san);
        QFETCH(QStringList, phrases);
        const auto [position, origins] = placeOf(place);
        QStringList written;
        for (const DescriptiveStyle style : allStyles)
            written << QString::fromStdString(toDescriptive(position, origins, moveOf(position, san), style));
        QCOMPARE(written, phrases);
    }

    void namesSquaresFromEitherSide() {
        QCOMPARE(descriptiveSquare(Square::F3, Color::White, DescriptiveStyle::Modern), "KB3");
        QCOMPARE(descriptiveSquare(Square::B3, Color::Black, DescriptiveStyle::Classic), "QKt6");
        QCOMPARE(descriptiveSquare(Square::E8, Color::Black, DescriptiveStyle::Prose), "king's square");
    }

    void everyLegalMoveReadsBackAlone() {
        std::mt19937 random(5);
        const std::array starts{
            Position(),
            positionOf("nrbkqrbn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQRBN w KQkq - 0 1", Variant::Chess960),
            positionOf("1q2k1q1/PPP3PP/8/1N1N1BB1/1n1n1bb1/8/ppp3pp/1Q2K1Q1 w - - 0 1")};
        for (const Position& start : starts) {
            const History game = randomGame(random, start, 60);
            Place place{start, Origins(start)};
            for (const Move played : game.moves()) {
                for (const Move move : legalMoves(place.position)) {
                    const std::string phrase =
                        toDescriptive(place.position, place.origins, move, allStyles[random() % 3]);
                    QVERIFY2(readDescriptiveMove(place.position, place.origins, phrase) == std::vector{move},
                             qPrintable(QString::fromStdString(phrase) + " in " + fenOf(place.position)));
                }
                place.origins.play(place.position, played);
                place.position.play(played);
            }
        }
    }
};

ADOUBE_TEST(DescriptiveTest)

} // namespace adoube::test

#include "descriptive_test.moc"
