#include "game/odds.h"
#include "pgn/game_finder.h"
#include "pgn/reader.h"
#include "pgn/writer.h"
#include "rules/chess960.h"
#include "rules/legal_moves.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class WriterTest : public QObject {
    Q_OBJECT

    static NodeId play(Game& game, const QString& sanMoves) {
        NodeId id = game.endOfLine();
        for (const QString& san : sanMoves.split(' '))
            id = game.add(id, moveOf(game.position(id), san));
        return id;
    }

    /// Made of whatever could be taken for PGN's own syntax.
    static std::string awkwardComment(std::mt19937& random) {
        static const QStringList words{"plain",
                                       "}",
                                       "{",
                                       ";",
                                       "%",
                                       "%x",
                                       "(",
                                       ")",
                                       "\"",
                                       "\\",
                                       "1-0",
                                       "*",
                                       "2.",
                                       "e4",
                                       "~n",
                                       "пешка",
                                       "[Event \"x\"]",
                                       "[%clk 0:01:00]",
                                       "[%odd a b c]",
                                       "[%",
                                       "$1",
                                       "<b>"};
        QString text;
        for (auto count = random() % 4 == 0 ? random() % 40 : 0; count > 0; --count)
            text += (random() % 12 == 0 ? '\n' : ' ') +
                    words[static_cast<qsizetype>(random() % static_cast<unsigned>(words.size()))];
        return text.trimmed().toStdString();
    }

    static void growAtRandom(Game& game, std::mt19937& random) {
        std::vector<NodeId> nodes = game.mainLine();
        nodes.insert(nodes.begin(), NodeId::Root);
        for (auto count = random() % 60; count > 0; --count) {
            const NodeId parent = random() % 4 == 0 ? nodes[random() % nodes.size()] : nodes.back();
            const MoveList moves = legalMoves(game.position(parent));
            const bool passes = random() % 20 == 0 && !game.position(parent).inCheck();
            if (!moves.empty())
                nodes.push_back(game.add(parent, passes ? Move::pass() : moves[random() % moves.size()]));
        }
        for (const NodeId id : nodes) {
            game.notes(id).after = awkwardComment(random);
            if (id == NodeId::Root)
                continue;
            game.notes(id).before = awkwardComment(random);
            while (random() % 5 == 0)
                game.notes(id).nags.push_back(static_cast<Nag>(random() % 256));
        }
    }

private slots:
    void writesTheExportFormat() {
        Game game;
        game.tags().set("ECO", "C20");
        game.tags().set("Annotator", "a \"b\"\n\\");
        game.tags().set("White", "Morphy");
        game.setResult(Result::WhiteWins);
        const NodeId first = play(game, "e4");
        game.notes(first).nags = {Nag::Good};
        game.notes(play(game, "e5 Nf3")).after = "a } b";
        game.notes(game.add(first, moveOf(game.position(first), "c5"))).before = "Or";
        play(game, "Nc6");
        QCOMPARE(QString::fromStdString(writeGame(game)),
                 "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Morphy\"]\n"
                 "[Black \"?\"]\n[Result \"1-0\"]\n[Annotator \"a \\\"b\\\" \\\\\"]\n[ECO \"C20\"]\n\n"
                 "1. e4 $1 1... e5 ({Or} 1... c5) 2. Nf3\n; a } b\n2... Nc6 1-0\n\n");
    }

    void statesTheStart() {
        const QString rookOdds = "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w KQkq - 0 1\"]\n";
        Game game = parseGame(rookOdds.toStdString()).game;
        QVERIFY(QString::fromStdString(writeGame(game)).contains(rookOdds + "[SetUp \"1\"]"));

        Game shuffled(*Position::from(Setup::opening(chess960Start(0))));
        shuffled.tags() = game.tags();
        const QString text = QString::fromStdString(writeGame(shuffled));
        QVERIFY(text.contains("[FEN \"bbqnnrkr/") && text.contains("[Variant \"Chess960\"]"));
    }

    void aHeadStartTravelsInTags() {
        Game game = gameAt(oddsOf(OddsKind::PawnAndTwo));
        game.notes(play(game, "e4")).after = "free";
        play(game, "-- d4 e6");
        QString text = QString::fromStdString(writeGame(game));
        QVERIFY(text.contains("[FEN \"rnbqkbnr/ppppp1pp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2\"]"));
        QVERIFY(text.endsWith("\n\n2... e6 *\n\n"));
        const Game read = parseGame(text.toStdString()).game;
        QVERIFY(read.sameTree(game));
        QCOMPARE(recogniseOdds(read), oddsOf(OddsKind::PawnAndTwo));
        QCOMPARE(writeGame(read), text.toStdString());

        // Another program may change the FEN and leave our tags: then the FEN is the truth.
        QCOMPARE(parseGame(text.replace("3PP3", "2P1P3").toStdString()).game.mainLine().size(), 1U);
    }

    void writeThenReadGivesTheSameTree() {
        std::mt19937 random(1858);
        for (int round = 0; round < 600; ++round) {
            Game game(round % 3 == 1 ? *Position::from(Setup::opening(chess960Start(round))) : Position());
            if (round % 3 == 2) {
                game = gameAt(oddsOf(OddsKind::PawnAndThree));
                play(game, "e4 -- d4 -- Bd3");
            }
            growAtRandom(game, random);
            const std::string remark =
                QString::fromStdString(awkwardComment(random)).simplified().toStdString();
            game.tags().set("Remark", remark);

            const std::string text = writeGame(game);
            const ParsedGame read = parseGame(text);
            QVERIFY2(read.problems.empty() && read.game.sameTree(game), text.c_str());
            QCOMPARE(read.game.tags().value("Remark"), remark);
            QCOMPARE(writeGame(read.game), text);
            QCOMPARE(findGame(text + text).game->end, text.size() - 2);
            for (const QString& line : QString::fromStdString(text).section("\n\n", 1).split('\n')) {
                QVERIFY2(line.toUtf8().size() < 80 && line == line.trimmed() && !line.startsWith('%'),
                         qPrintable(line));
                QCOMPARE(line.count("[%clk"), line.count("[%clk 0:01:00]"));
            }
        }
    }
};

ADOUBE_TEST(WriterTest)

} // namespace adoube::test

#include "writer_test.moc"
