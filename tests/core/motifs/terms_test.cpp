#include "motifs/terms.h"
#include "notation/letters.h"
#include "openings/openings.h"
#include "rules/legal_moves.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <set>

namespace adoube::test {

class TermsTest : public QObject {
    Q_OBJECT

    /// The squares of each term with that name. `place` is a FEN, with moves after a colon.
    static QString squaresOf(const QString& name, const QString& place) {
        Game game(positionOf(place.startsWith(':') ? startFen : place.section(':', 0, 0)));
        const NodeId end = addLine(game, place.section(':', 1));
        QStringList found;
        for (const Term& term : end == NodeId::Root
                                    ? termsOf(game.start())
                                    : termsAfter(game.position(game.parent(end)), game.move(end))) {
            QStringList squares;
            for (const Square square : term.squares)
                squares << QString::fromStdString(nameOf(square));
            if (termName(term.kind) == name.toStdString())
                found << squares.join(' ');
        }
        return found.join(", ");
    }

    static QString openingAfter(const QString& moves) {
        Game game;
        const auto opening = openingAt(game, addLine(game, moves));
        return opening ? QString::fromUtf8(opening->code) + ' ' + QString::fromUtf8(opening->name)
                       : QString();
    }

private slots:
    void eachTermHoldsAndHasANearMiss_data() {
        QTest::addColumn<QString>("holds");
        QTest::addColumn<QString>("squares");
        QTest::addColumn<QString>("nearMiss");
        std::set<QString> covered;
        const auto row = [&](const char* name, const char* holds, const char* squares, const char* nearMiss) {
            QTest::newRow(name) << holds << squares << nearMiss;
            covered.insert(QString(name).section(' ', 0, 0));
        };
        row("checkmate", "3R2k1/5ppp/8/8/8/8/8/6K1 b", "d8 g8", "3R2k1/5pp1/7p/8/8/8/8/6K1 b");
        row("stalemate", "k7/2Q5/1K6/8/8/8/8/8 b", "a8", "k7/2Q5/1K6/8/8/7p/8/8 b");
        row("double-check", "4k3/8/8/8/4N3/8/8/4R1K1 w:Nf6", "e1 f6 e8", "4k3/8/8/8/4N3/8/8/4R1K1 w:Nc5");
        row("discovered-check", "4k3/8/8/8/4N3/8/8/4R1K1 w:Nc5", "e1 e8", "4k3/8/8/8/4N3/8/8/3R2K1 w:Nf6");
        row("discovered-check en passant", "8/8/8/k2pP2R/8/8/8/6K1 w - d6:exd6", "a5 h5",
            "5k2/8/8/8/8/8/8/4K2R w K:O-O");
        row("check", ":e4 d5 Bb5", "b5 e8", ":e4 e5 Bb5");
        row("interpose possible", ":e4 d5 Bb5", "c6 d7", "4k3/8/5N2/8/8/8/r7/6K1 b");
        row("interpose made", ":e4 d5 Bb5 c6", "c6", "4k3/8/8/1B6/8/8/r7/6K1 b:Ke7");
        row("interpose before a piece", "r3k3/8/2n5/8/8/8/8/6KB w:Kh2 Nd4 Kh3 Nc6", "c6",
            "r3k3/8/8/8/3n4/8/7K/7B b:Ne6");
        row("en-passant possible", ":e4 a6 e5 d5", "e5 d6", ":e4 d6 e5 d5");
        row("en-passant made", ":e4 a6 e5 d5 exd6", "d5 d6", ":e4 a6 e5 d6 exd6");
        row("queening possible", "8/1P6/8/8/8/5k2/8/6K1 w", "b7 b8", "1n6/1P6/8/8/8/5k2/8/6K1 w");
        row("queening made", "8/1P6/8/8/8/5k2/8/6K1 w:b8=Q", "b8", "8/8/1P6/8/8/5k2/8/6K1 w:b7");
        row("castling", "4k3/8/8/8/8/8/8/4K2R w K:O-O", "f1 g1", "4k3/8/8/8/8/8/8/4K2R w K:Kf1");
        row("fork", "r3k3/2N5/8/8/8/8/8/6K1 b", "c7 a8 e8", "r2bk3/2N5/8/8/8/8/8/6K1 b");
        row("en-prise", ":e4 e5 Nf3", "e5", ":e4 e5 Nf3 Nc6");
        row("en-prise though defended", "4k3/2p5/3r4/4P3/8/8/8/6K1 w", "d6", "4r1k1/8/3r4/4P3/5P2/8/8/4K3 w");
        row("pin", "4k3/8/2n5/1B6/8/8/8/6K1 b", "b5 c6 e8", "4k3/3p4/2n5/1B6/8/8/8/6K1 b");
        row("pin to the queen", "3qk3/8/5n2/6B1/8/8/8/6K1 b", "g5 f6 d8", "3nk3/8/5n2/6B1/8/8/8/6K1 b");
        row("exchange won", "4k1n1/8/8/8/8/8/8/R5K1 b", "a1", "4k1n1/7b/8/8/8/8/8/R5K1 b");
        row("exchange offered", "r5k1/8/8/8/8/8/6B1/1R4K1 w", "g2 a8", "r5k1/1p6/8/8/8/8/6B1/1R4K1 w");
        row("gambit", ":e4 e5 f4", "f4", ":e4 e5 f3");
        row("mating-power", "4k3/8/8/8/8/8/8/2B1KB2 w", "c1 f1", "4k3/8/8/8/8/8/8/2B1K1B1 w");
        row("no-mating-power", "4k3/8/8/8/8/8/8/1N2K1N1 w", "b1 g1", "4k3/8/8/8/8/8/8/1N2KB2 w");
        row("usual-win", "8/8/3rk3/8/8/8/8/Q3K3 w", "a1 d6", "8/8/3qk3/8/8/8/8/Q3K3 w");
        row("usual-draw", "8/8/3bk3/8/8/8/8/R3K3 w", "a1 d6", "8/8/3bk3/8/8/8/P7/R3K3 w");
        row("passed-pawn", "4k3/p7/8/1P6/p1P5/8/P7/4K3 w", "c4", "4k3/p2p4/8/1P6/p1P5/8/P1P5/4K3 w");
        row("isolated-pawn", "4k3/8/8/8/3P4/8/PP6/4K3 w", "d4", "4k3/8/8/8/3P4/8/PPP5/4K3 w");
        row("doubled-pawn", "4k3/8/8/8/2P5/8/2P5/4K3 w", "c2 c4", "4k3/8/8/8/2p5/8/2P5/4K3 w");
        QCOMPARE(covered.size(), allTermKinds.size());
    }

    void eachTermHoldsAndHasANearMiss() {
        QFETCH(QString, holds);
        QFETCH(QString, squares);
        QFETCH(QString, nearMiss);
        const QString name = QString(QTest::currentDataTag()).section(' ', 0, 0);
        QCOMPARE(squaresOf(name, holds), squares);
        QCOMPARE(squaresOf(name, nearMiss), "");
    }

    void termsAreTheSameForEitherColour() {
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            const Position position = randomGame(random, {}, 20 + round).current();
            Setup mirror{.turn = opposite(position.turn())};
            for (const Square square : position.board().occupied()) {
                const Piece piece = *position.board().pieceAt(square);
                mirror.board.add(relativeSquare(Color::Black, square), {opposite(piece.color), piece.role});
            }
            const auto counted = [](const Setup& setup, Color side) {
                std::multiset<std::pair<TermKind, int>> terms;
                for (const Term& term :
                     termsOf(*Position::from({.board = setup.board, .turn = setup.turn}))) {
                    if (term.side == side)
                        terms.emplace(term.kind, term.squares.count());
                }
                return terms;
            };
            QVERIFY2(counted(position.setup(), Color::White) == counted(mirror, Color::Black),
                     qPrintable(fenOf(position)));
        }
    }

    void openingsAreNamedByPosition() {
        QCOMPARE(openingAfter(""), "");
        QCOMPARE(openingAfter("e4 e5 f4 exf4 Nf3 g5 Bc4 g4 O-O"), "C37 King's gambit accepted, Muzio gambit");
        QCOMPARE(openingAfter("Nf3 Nc6 e4 e5 Bb5"), openingAfter("e4 e5 Nf3 Nc6 Bb5"));
        QVERIFY(openingAfter("e4 e5 Nf3 Nc6 Bb5 h6 h3").startsWith("C60 Ruy Lopez"));
        QVERIFY(!openingOf(positionOf("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/1NBQKBNR b Kkq")));
    }

    void everyLineOfTheTableReachesANamedPosition() {
        QVERIFY(allOpenings().size() > 2000);
        for (const Opening& opening : allOpenings()) {
            Game game;
            QVERIFY(openingOf(game.position(addLine(game, QString::fromUtf8(opening.moves)))));
        }
    }
};

ADOUBE_TEST(TermsTest)

} // namespace adoube::test

#include "terms_test.moc"
