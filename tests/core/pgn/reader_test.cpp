#include "pgn/limits.h"
#include "pgn/reader.h"
#include "pgn/writer.h"
#include "support/test_runner.h"

namespace adoube::test {

class ReaderTest : public QObject {
    Q_OBJECT

    static QString movetextOf(const Game& game) {
        return QString::fromStdString(writeGame(game)).section("\n\n", 1).simplified();
    }

    static void addRow(const char* name, const QString& text, const QString& movetext) {
        QTest::newRow(name) << text << movetext;
    }

private slots:
    void readsEverydayForms_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("movetext");
        const QString spanish = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Ke2 Rb8 *";
        addRow("German", "1. e4 e5 2. Sf3 Sc6 3. Lb5 De7 4. Ke2 Tb8", spanish);
        addRow("French", "1. e4 e5 2. Cf3 Cc6 3. Fb5 De7 4. Re2 Tb8", spanish);
        addRow("Spanish or Italian", "1. e4 e5 2. Cf3 Cc6 3. Ab5 De7 4. Re2 Tb8", spanish);
        addRow("Dutch", "1. e4 e5 2. Pf3 Pc6 3. Lb5 De7 4. Ke2 Tb8", spanish);
        addRow("Russian with look-alikes", "1. е4 е5 2. Kf3 Кс6 3. Cb5 Фе7 4. Кpе2 Лb8", spanish);
        addRow("Portuguese", "1. e4 e5 2. Cf3 Cc6 3. Bb5 De7 4. Re2 Tb8", spanish);
        addRow("Hungarian", "1. e4 e5 2. Hf3 Hc6 3. Fb5 Ve7 4. Ke2 Bb8", spanish);
        addRow("Polish", "1. e4 e5 2. Sf3 Sc6 3. Gb5 He7 4. Ke2 Wb8", spanish);
        addRow("Czech", "1. e4 e5 2. Jf3 Jc6 3. Sb5 De7 4. Ke2 Vb8", spanish);
        addRow("Finnish", "1. e4 e5 2. Rf3 Rc6 3. Lb5 De7 4. Ke2 Tb8", spanish);
        addRow("Icelandic", "1. e4 e5 2. Rf3 Rc6 3. Bb5 De7 4. Ke2 Hb8", spanish);
        addRow("French in small letters", "1. e4 e5 2. cf3 cc6 3. fb5 de7 4. re2 tb8", spanish);
        addRow("capitals", "1. E4 E5 2. NF3 NC6 3. BB5 QE7 4. KE2 RB8", spanish);
        addRow("English with P", "1. Pe4 Pe5 2. Nf3 Nc6 3. Bb5 Qe7 4. Ke2 Rb8", spanish);
        addRow("Dutch before English with P", "1. e4 e5 2. Pf3 Pc6", "1. e4 e5 2. Nf3 Nc6 *");
        addRow("a bishop that only a later move shows", "1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3 a6 5. b3",
               "1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. Bxc3 a6 5. b3 *");
        addRow("print", "1.e2–e4 1…d7—d5 2.e4×d5 ♛:d5 ½–½", "1. e4 d5 2. exd5 Qxd5 1/2-1/2");
        addRow("other numbering", "1) e4, e5; 2) Nf3, Nc6; 3.Bb5 1:0", "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0");
        addRow("a spreadsheet", "\"1\",\"e4\",\"e5\"\n2;Nf3;Nc6", "1. e4 e5 2. Nf3 Nc6 *");
        addRow("Markdown", "```\n**1. e4** e5\n```", "1. e4 e5 *");
        addRow("short captures", "1. e4 d5 2. ed c5 3. dxc6e.p. 0 - 1", "1. e4 d5 2. exd5 c5 3. dxc6 0-1");
        addRow("glyphs", "1. e4!? f6?? ± 2. Qh5++- g6 =+ 3. a3 N $200",
               "1. e4 $5 1... f6 $4 $16 2. Qh5+ $18 2... g6 $15 3. a3 $146 $200 *");
        addRow("promotion", "[FEN \"8/P7/7k/8/8/8/p7/4K3 w\"] 1. a8(D) a1=S", "1. a8=Q a1=N *");
        addRow("a French king alone", "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w\"] 1. Rd2 Rd7", "1. Kd2 Kd7 *");
        addRow("square brackets", "1. e4 [1. d4 d5] e5", "1. e4 (1. d4 d5) 1... e5 *");
        addRow("a variation first", "(1. d4) 1. e4", "1. e4 (1. d4) *");
        addRow("a glyph first", "1. e4 ($142 1. d4)", "1. e4 (1. d4 $142) *");
        addRow("line comments", "1. e4 ; one\n; two\n%hidden\ne5", "1. e4 {one two} 1... e5 *");
        addRow("paragraphs", "1. e4 {one\r\ntwo\r\n\r\nthree}", "1. e4 {one two} {three} *");
        addRow("a comment after the number", "1. e4 e5 2. {then} Nf3", "1. e4 e5 {[%before] then} 2. Nf3 *");
        addRow("a last word", "1. e4 Black resigns 1-0", "1. e4 {Black resigns} 1-0");
        addRow("the tag's result wins", "[Result \"0-1\"] 1. e4 *", "1. e4 0-1");
        addRow("a forfeit is no glyph", "[Result \"+/-\"] 1. e4 +/- {absent}", "1. e4 {absent} *");
        addRow("a double forfeit after castling",
               "[Result \"0-0\"][FEN \"4k2r/8/8/8/8/8/8/4K2R w Kk\"] 1. 0-0 0-0", "1. O-O *");
        addRow("castling with its number", "[Result \"0-0\"][FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] 1. 0-0",
               "1. O-O *");
        addRow("a reply in brackets", "1. e4 (1... c5 2. Nf3) 1... e5 (2. f4)",
               "1. e4 (1. e4 c5 2. Nf3) 1... e5 (1... e5 2. f4) *");
        addRow("a reply that only its number shows",
               "[FEN \"4k2r/8/8/8/8/8/8/R3K3 w Qk\"] 1. Ra2 (1... Rh1+) (1. Rb1)",
               "1. Ra2 (1. Ra2 Rh1+) (1. Rb1) *");
        addRow("passes", "1. e4 e5 2. d4 --- 3. null d5 4. @@@@", "1. e4 e5 2. d4 -- 3. -- d5 4. -- *");
        addRow("a check before a promotion", "[FEN \"7k/P7/8/8/8/8/8/4K3 w\"] 1. a8+=D", "1. a8=Q+ *");
        addRow("two quoted comments", "1. e4 {a {b} c {d} e} e5", "1. e4 {a (b) c (d) e} 1... e5 *");
        addRow("a brace that opens nothing", "1. e4 {a { b} e5 {c} ;d }\n2. d4",
               "1. e4 {a { b} 1... e5 {c} ; d } 2. d4 *");
        addRow("EPD", "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"one\";", "{bm e4; id \"one\";} *");
        addRow("a FEN above the moves", "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9\n9... Kd7", "9... Kd7 *");
    }

    void readsEverydayForms() {
        QFETCH(QString, text);
        const ParsedGame parsed = parseGame(text.toStdString());
        QTEST(movetextOf(parsed.game), "movetext");
        QVERIFY(parsed.problems.empty());
    }

    void namesFaultsAndKeepsTheText_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<PgnFault>("fault");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("movetext");
        using enum PgnFault;
        QTest::newRow("illegal") << "1. e4 {é} e5\r\n{é} 2. Ke3 Nf6 {[%clk 1]} 1-0" << IllegalMove << "2:8"
                                 << "1. e4 {é} 1... e5 {é} {2. Ke3 Nf6 ([ %clk 1])} 1-0";
        QTest::newRow("in a variation") << "1. e4 (1. d4 d4 (c5) 2. c4) e5" << IllegalMove << "1:14"
                                        << "1. e4 (1. d4 {d4 (c5) 2. c4}) 1... e5 *";
        QTest::newRow("an unknown letter") << "1. Xf3 e5" << MalformedMove << "1:4" << "{1. Xf3 e5} *";
        QTest::newRow("a letter apart") << "1. N f3" << MalformedMove << "1:4" << "{1. N f3} *";
        QTest::newRow("no French king")
            << "1. e4 e5 2. Re2" << IllegalMove << "1:13" << "1. e4 e5 {2. Re2} *";
        QTest::newRow("no Russian knight") << "1. Kf3" << IllegalMove << "1:4" << "{1. Kf3} *";
        QTest::newRow("in German") << "1. Sf3 Sf6 2. Lc4" << IllegalMove << "1:15" << "1. Nf3 Nf6 {2. Lc4} *";
        QTest::newRow("ambiguous") << "1. d4 a6 2. Nf3 a5 3. Nd2" << AmbiguousMove << "1:23"
                                   << "1. d4 a6 2. Nf3 a5 {3. Nd2} *";
        QTest::newRow("pawn or bishop") << "1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3" << PawnOrPiece << "1:36"
                                        << "1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. bxc3 *";
        QTest::newRow("a move only mentioned")
            << "1. e4 e5 better is c5 2. Nf3" << StrayText << "1:10" << "1. e4 e5 {better is c5} 2. Nf3 *";
        QTest::newRow("unclosed variation")
            << "1. e4 (1. d4 1-0" << UnclosedVariation << "1:7" << "1. e4 (1. d4) 1-0";
        QTest::newRow("unopened variation") << "1. e4 ) e5" << UnopenedVariation << "1:7" << "1. e4 e5 *";
        QTest::newRow("unclosed comment") << "1. e4 {cut" << UnclosedComment << "1:7" << "1. e4 {cut} *";
        QTest::newRow("bad escape") << "[Site \"a\\\"]\n[Round \"1\"]\n1. e4" << MalformedTag << "1:1"
                                    << "1. e4 *";
        QTest::newRow("bad FEN") << "[FEN \"8/8/8/8/8/8/8/8 w\"] 1. e4" << BadFen << "1:7" << "*";
        QTest::newRow("one king") << "[FEN \"8/8/8/8/8/8/8/4K3 w\"] {mate} *" << BadFen << "1:7"
                                  << "{mate} *";
        QTest::newRow("a wrong alternative") << "1. e4 (1. e5)" << IllegalMove << "1:11" << "1. e4 {1. e5} *";
        QTest::newRow("either pawn") << "1. c4 a6 2. e4 d5 3. xd5" << AmbiguousMove << "1:22"
                                     << "1. c4 a6 2. e4 d5 {3. xd5} *";
        QTest::newRow("other castling")
            << "[Variant \"wild/0\"] 1. e4" << UnsupportedVariant << "1:11" << "*";
        QTest::newRow("variant") << "[Variant \"Atomic960\"] 1. e4" << UnsupportedVariant << "1:11" << "*";
    }

    void namesFaultsAndKeepsTheText() {
        QFETCH(QString, text);
        const ParsedGame parsed = parseGame(text.toStdString());
        QTEST(movetextOf(parsed.game), "movetext");
        QCOMPARE(parsed.problems.size(), 1U);
        const PgnProblem& problem = parsed.problems.front();
        QTEST(problem.fault, "fault");
        QTEST(QString("%1:%2").arg(problem.place.line).arg(problem.place.column), "place");
        QVERIFY(parsed.game.contains(problem.node));
    }

    void aResultInAVariationIsATidyComment() {
        const Game game = parseGame("1. e4 (1. d4 1\t- 0) e5").game;
        QCOMPARE(game.notes(game.children(NodeId::Root).back()).after, "1 - 0");
    }

    void readsLooseTags() {
        const ParsedGame parsed =
            parseGame("[event “It’s on”] [ Site \"The \"Bell\" Inn\" ]\n[White Morphy]\n"
                      "[Black \"A long\nname\"]\n[Note \"a\"]\n[Note \"b\\c\"]\n*");
        QVERIFY(parsed.problems.empty());
        const Tags& tags = parsed.game.tags();
        QCOMPARE(tags.value("Event"), "It’s on");
        QCOMPARE(tags.value("Site"), "The \"Bell\" Inn");
        QCOMPARE(tags.value("White"), "Morphy");
        QCOMPARE(tags.value("Black"), "A long name");
        QCOMPARE(tags.value("Note"), "a; b\\c");
    }

    void takesFarMoreThanRealUse() {
        QString text = "{" + QString("word ").repeated(210'000) + "} 1. e4 " +
                       QString("(1. d4 ").repeated(200) + QString(200, ')');
        text += QString(" Nf6 Nf3 Ng8 Ng1").repeated(1500);
        const ParsedGame parsed = parseGame(text.toStdString());
        QVERIFY(parsed.problems.empty());
        QCOMPARE(parsed.game.mainLine().size(), 6001U);
        QCOMPARE(parsed.game.children(NodeId::Root).size(), 201U);
        QVERIFY(parseGame(writeGame(parsed.game)).game.sameTree(parsed.game));
    }

    void refusesPastTheLimits_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<PgnFault>("fault");
        QTest::newRow("depth") << QString("1. e4 (").repeated(limits::variationDepth + 1)
                               << PgnFault::TooDeep;
        QTest::newRow("moves") << QString("-- ").repeated(limits::moves + 1) << PgnFault::TooManyMoves;
        QTest::newRow("tags") << QString("[A \"b\"]").repeated(limits::tags + 1) << PgnFault::TooManyTags;
    }

    void refusesPastTheLimits() {
        QFETCH(QString, text);
        const ParsedGame parsed = parseGame(text.toStdString());
        QCOMPARE(parsed.form, GameForm::Unplayable);
        QCOMPARE(parsed.problems.size(), 1U);
        QTEST(parsed.problems.front().fault, "fault");
    }
};

ADOUBE_TEST(ReaderTest)

} // namespace adoube::test

#include "reader_test.moc"
