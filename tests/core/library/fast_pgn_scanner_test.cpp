#include "library/fast_pgn_scanner.h"
#include "pgn/game_finder.h"
#include "support/random_collection.h"
#include "support/test_runner.h"

namespace adoube::test {

class PlainGameTest : public QObject {
    Q_OBJECT

    /// Empty if the quick reader refuses the text, or reads it as the full reader does.
    static QByteArray quarrelOver(const std::string& text, int& accepted) {
        GameSummary quick;
        const auto end = scanPgnFast(text, 0, quick);
        if (!end)
            return {};
        ++accepted;
        const auto span = findGame(text).game;
        const ParsedGame parsed = parseGame(std::string_view(text).substr(0, *end));
        const GameSummary full = summaryOf(parsed.game, parsed.form, parsed.problems.size());
        const bool agree = span && span->begin == 0 && span->end == *end && full.problemCount == 0 &&
                           full.form == quick.form && full.odds == quick.odds &&
                           full.line.moves() == quick.line.moves() && full.tags.fields == quick.tags.fields &&
                           full.tags.date == quick.tags.date && full.tags.utcDate == quick.tags.utcDate &&
                           full.tags.ratings == quick.tags.ratings && full.tags.result == quick.tags.result;
        return agree ? QByteArray() : QByteArray::fromStdString(text);
    }

private slots:
    void everyExportedGameFromTheStartIsPlain() {
        int accepted = 0;
        int level = 0;
        for (const Game& game : randomCollection(1, 300)) {
            level += game.start() == Position() ? 1 : 0;
            QCOMPARE(quarrelOver(writeGame(game), accepted), "");
        }
        QCOMPARE(accepted, level);
    }

    void aVariationMayBeAReplyByItsNumber() {
        int accepted = 0;
        for (const std::string variation : {"(2... d4 3. Nc3 d3)", "(2. d4 dxe4)", "(2... d4 dxe4)"})
            QCOMPARE(quarrelOver("[Event \"a\"]\n\n1. e4 d5 2. a3 " + variation + " *\n", accepted), "");
        QCOMPARE(accepted, 1);
    }

    void whatItAcceptsTheFullReaderReadsAlike() {
        const std::string game =
            "[Event \"a\"]\r\n[White \"b\"]\n[Result \"*\"]\n[WhiteElo \"2000\"]\n[Extra \"c\"]\n[UTCDate "
            "\"2024.03.09\"]\n\n"
            "1.e4 {[%clk 0:01:00] x} 1... Nf6 2. e5 d5 $1 3. exd6!? (3. Nc3 e6 (3... Nc6) 4. Nge2 Bb4 5. d3) "
            "Bg4\n"
            "4. dxc7 Nbd7 5. cxd8=Q+ Rxd8 6. Be2 e6 7. Nf3 Bb4 8. O-O O-O 1-0\n\n[Event \"next\"]\n\n1. d4 "
            "*\n";
        const auto pieces = std::to_array<std::string_view>({"",
                                                             " ",
                                                             "\n",
                                                             "\n\n",
                                                             "\r",
                                                             "1",
                                                             "1.",
                                                             "2",
                                                             "8",
                                                             "0",
                                                             "a",
                                                             "b",
                                                             "d",
                                                             "g",
                                                             "x",
                                                             "N",
                                                             "K",
                                                             "R",
                                                             "O",
                                                             "-O",
                                                             "=",
                                                             "+",
                                                             "!",
                                                             "(",
                                                             ")",
                                                             "{",
                                                             "}",
                                                             "[",
                                                             "]",
                                                             "\"",
                                                             "\\",
                                                             "$",
                                                             ";",
                                                             "%",
                                                             "*",
                                                             "1-0",
                                                             "\n1. e4 ",
                                                             "[white \"d\"]\n",
                                                             "[White \"d\"]\n",
                                                             "\n[Site \"e\"]\n",
                                                             "[Variant \"Atomic\"]\n",
                                                             "--"});
        std::mt19937 random(9);
        int accepted = 0;
        QCOMPARE(quarrelOver(game, accepted), "");
        QCOMPARE(accepted, 1);
        for (int round = 0; round < 40'000; ++round) {
            std::string text = game;
            for (std::size_t edits = 1 + random() % 2; edits > 0; --edits) {
                const std::size_t at = random() % text.size();
                const std::size_t length = random() % 3;
                text.replace(at, length, pieces[random() % pieces.size()]);
            }
            QCOMPARE(quarrelOver(text, accepted), "");
        }
        QVERIFY(accepted > 2000);
    }
};

ADOUBE_TEST(PlainGameTest)

} // namespace adoube::test

#include "fast_pgn_scanner_test.moc"
