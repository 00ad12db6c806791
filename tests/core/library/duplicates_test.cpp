#include "collections.h"
#include "library/query.h"
#include "library/spare_copies.h"
#include "support/test_runner.h"

namespace adoube::test {

class DuplicatesTest : public QObject {
    Q_OBJECT

    static std::string game(const std::string& white, const std::string& black, const std::string& date,
                            const std::string& last = "e4") {
        std::string text =
            "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n[Date \"" + date + "\"]\n\n";
        for (int turn = 0; turn < 6; ++turn)
            text += "Nf3 Nf6 Ng1 Ng8 ";
        return text + last + " *\n\n";
    }

    static Duplicates duplicatesIn(const std::string& pgn) {
        const CollectionIndex collection = collectionOf(pgn);
        return findDuplicates(collection, search(collection, {}));
    }

    /// Of copies that differ only from their last move on.
    static SpareCopies spareAmong(const std::vector<std::string>& endings) {
        std::string pgn;
        for (const std::string& ending : endings)
            pgn += game("A", "B", "1858", ending);
        return findSpareCopies(collectionOf(pgn), duplicatesIn(pgn), [&](std::size_t number) {
            return GameCopy{parseGame(game("A", "B", "1858", endings[number])).game};
        });
    }

private slots:
    void copiesAreKnownThroughOtherSpellings() {
        const Duplicates found =
            duplicatesIn(game("Morphy, Paul", "NN", "1858") + game("Anderssen", "NN", "1858") +
                         game("Morphy", "NN", "1859") + game("P. Morphy", "NN", "1858.10.01") +
                         game("Morphy", "NN", "1858", "d4") + game("ANDERSSEN, A", "NN", "?") +
                         game("Morphy, Alonzo", "NN", "1858") + game("Anderssen, B", "NN", "1858") +
                         game("?", "NN", "1858") + game("Morphy", "NN", "1858.11.01"));
        QCOMPARE(found.groups.size(), 3U);
        QCOMPARE(numbersOf(found.groups[0]), "0 3");
        QCOMPARE(numbersOf(found.groups[1]), "1 5");
        QCOMPARE(numbersOf(found.groups[2]), "6 9");
    }

    void diagramsAreNoCopies() {
        QVERIFY(duplicatesIn("8/p7/8/8/8/8/8/8 w - -\n8/8/8/8/8/8/P7/8 w - -\n").groups.empty());
    }

    void theWorkGrowsWithTheNumberOfGames() {
        constexpr std::size_t count = 4000;
        const auto player = [](std::size_t number) { return "Player " + std::to_string(100 + number); };
        const std::vector<std::function<std::string(std::size_t)>> files{
            [&](std::size_t i) { return game(player(i), player(count + i), "2024"); },
            [&](std::size_t i) { return game(player(i % 64), player(i / 64), "2024"); },
            [&](std::size_t i) {
                return i % 2 == 0 ? game("Player", player(i), "?") : game(player(i), "Other", "?");
            },
            [&](std::size_t i) {
                return game("A", "B",
                            toText(GameDate{static_cast<std::uint16_t>(1900 + i / 336),
                                            static_cast<std::uint8_t>(1 + i / 28 % 12),
                                            static_cast<std::uint8_t>(1 + i % 28)}));
            }};
        for (const auto& gameNumbered : files) {
            std::string pgn;
            for (std::size_t i = 0; i <= count; ++i)
                pgn += gameNumbered(i < count ? i : 7);
            const Duplicates found = duplicatesIn(pgn);
            QCOMPARE(found.groups.size(), 1U);
            QCOMPARE(numbersOf(found.groups[0]), "7 4000");
            QVERIFY2(found.comparisons < 20 * count, qPrintable(QString::number(found.comparisons)));
        }
    }

    void theBestAnnotatedCopyIsKept() {
        const SpareCopies found = spareAmong({"e4", "e4 {good}", "e4 $1 {good} {indeed} (d4 d5)", "e4 (d4)"});
        QCOMPARE(numbersOf(found.games), "2 1 3 0");
        QCOMPARE(found.spare, (std::vector<std::size_t>{0, 1, 3}));
        QCOMPARE(found.withOwnNotes, 0U);
    }

    void aCopyWithOtherNotesIsKept() {
        const SpareCopies found =
            spareAmong({"e4 {not good at all}", "e4 {good}", "e4 $1", "e4 (d4)", "e4 {good}", "e4"});
        QCOMPARE(found.spare, (std::vector<std::size_t>{4, 5}));
        QCOMPARE(found.withOwnNotes, 3U);
    }

    void ofEqualCopiesTheFirstIsKept() {
        QCOMPARE(spareAmong({"e4 {a}", "e4 {a}", "e4 {a}"}).spare, (std::vector<std::size_t>{1, 2}));
        QCOMPARE(spareAmong({"e4 {a}", "e4  { a }"}).spare, std::vector<std::size_t>{1});
    }
};

ADOUBE_TEST(DuplicatesTest)

} // namespace adoube::test

#include "duplicates_test.moc"
