#include "chaturanga/record.h"
#include "random_games.h"
#include "support/files.h"
#include "support/test_runner.h"

namespace adoube::test {

class FourHandedRecordTest : public QObject {
    Q_OBJECT

    using Fault = chaturanga::RecordError::Fault;

    static std::string record(const std::string& rest) {
        return "[Variant \"Four-handed chaturanga\"]\n" + rest;
    }

private slots:
    void theSampleOfVersionOneIsReadAndWrittenAsItIs() {
        const std::string text = readFile(sourcePath("tests/data/stored/game-1.chaturanga")).toStdString();
        const chaturanga::Game game = *chaturanga::parseRecord(text);
        QCOMPARE(toText(game.lastPosition()), "yKyP2bKbEbH1/yHyP3bPbPbP/yEyPyB1bP3/gByP4rK1/3bB1rP2/3gP2rPrE/"
                                              "gPgPgP3rPrH/gKgHgErB2rP1 g - - 0 4");
        QCOMPARE(game.seats()[chaturanga::Army::Yellow], chaturanga::Strength::Medium);
        QCOMPARE(game.mainLine.turns.back().variations.size(), 1U);
        QCOMPARE(writeRecord(game), text);
    }

    void aRecordAsPeopleTypeItReadsLikeACleanOne() {
        const chaturanga::Line clean =
            chaturanga::parseRecord(record("\n1. g4-f4 Ba1-c3 Ba8-c6 Bh8-f6 2. Kh4-g5 Bc3xa5 *"))->mainLine;
        for (const char* typed : {"1.g4f4 ba1-c3 A8-C6 Bh8xf6\r\n2.Kh4-g5 Bc3-a5\r\n",
                                  "1.\u00a0g4–f4\tBa1—c3 Ba8-c6 Bh8-f6 2… Kh4-g5 Bc3×a5 *"})
            QVERIFY2(chaturanga::parseRecord("\ufeff" + record(typed))->mainLine == clean, typed);
    }

    void aFaultIsReportedAtItsPlace() {
        const std::string die = "[Die \"1\"] ";
        const std::string deep = "g4-f4 " + QString("(g3-f3 ").repeated(101).toStdString();
        for (const auto& [rest, fault, column] : std::vector<std::tuple<std::string, Fault, int>>{
                 {"[AdoubeChaturanga \"2\"]", Fault::LaterVersion, 20},
                 {"[Red \"Ann", Fault::MalformedTag, 1},
                 {"[Position \"8/8\"]", Fault::BadPosition, 12},
                 {"1. g4-f4 hello", Fault::MalformedMove, 10},
                 {"1. g4-e4", Fault::IllegalMove, 4},
                 {"1. Hg4-f4", Fault::IllegalMove, 4},
                 {"[Position \"8/8/1rP6/8/8/8/8/gK6rK\"] b6-a6", Fault::AmbiguousMove, 37},
                 {"1. 5:g4-f4", Fault::UnexpectedThrow, 4},
                 {die + "g4-f4", Fault::MissingThrow, 11},
                 {die + "2:g4-f4", Fault::WrongThrow, 11},
                 {die + "4:-- 2:--", Fault::NeedlessPass, 16},
                 {"g4-f4 {open", Fault::UnclosedComment, 7},
                 {"g4-f4 (g3-f3", Fault::UnclosedVariation, 7},
                 {"g4-f4 )", Fault::MisplacedBracket, 7},
                 {"g4-f4 * a2-a3", Fault::TextAfterResult, 9},
                 {deep, Fault::TooLarge, 707}}) {
            const auto game = chaturanga::parseRecord(record(rest));
            QVERIFY2(!game, rest.c_str());
            QCOMPARE(game.error().fault, fault);
            QCOMPARE(game.error().place, (TextPlace{2, column}));
        }
        QCOMPARE(chaturanga::parseRecord("[Variant \"Chaturanga\"]\n*").error().fault, Fault::OtherGame);
        QCOMPARE(chaturanga::parseRecord(record(std::string(chaturanga::mostRecordBytes, ' '))).error().fault,
                 Fault::TooLarge);
    }

    void randomGamesAreWrittenAndReadBackWhole() {
        std::mt19937 random(5);
        for (std::uint32_t number = 0; number < 100; ++number) {
            chaturanga::Game start;
            start.tags.set("Red", "A \"quoted\" name");
            if (number % 2 == 1)
                start.useDie(number);
            chaturanga::Game game = randomFourHandedGame(random, start);
            game.mainLine.comment = "Two\nparagraphs";
            game.mainLine.turns.front().variations = {randomFourHandedGame(random, start).mainLine};
            game.mainLine.turns[random() % game.length()].comment = "A } brace (and a bracket\nAnother }";
            game.mainLine.turns.back().nags = {Nag::Blunder};
            const chaturanga::Game again = *chaturanga::parseRecord(writeRecord(game));
            QVERIFY(again.mainLine == game.mainLine);
            QVERIFY(again.outcome() == game.outcome());
            QCOMPARE(again.tags.value("Red"), game.tags.value("Red"));
        }
    }

    void aDamagedRecordIsRefusedOrReadsBack() {
        const std::string sample = readFile(sourcePath("tests/data/stored/game-1.chaturanga")).toStdString();
        std::mt19937 random(6);
        for (int attempt = 0; attempt < 3000; ++attempt) {
            std::string text = sample;
            text.replace(random() % text.size(), random() % 4,
                         sample.substr(random() % sample.size(), random() % 6));
            if (const auto game = chaturanga::parseRecord(text))
                QVERIFY2(chaturanga::parseRecord(writeRecord(*game))->mainLine == game->mainLine,
                         text.c_str());
            else
                QVERIFY(game.error().place.line <= std::ranges::count(text, '\n') + 1);
        }
    }
};

ADOUBE_TEST(FourHandedRecordTest)

} // namespace adoube::test

#include "record_test.moc"
