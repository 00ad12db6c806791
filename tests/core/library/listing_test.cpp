#include "catalogues.h"
#include "library/duplicates.h"
#include "library/folding.h"
#include "library/ordering.h"
#include "library/query.h"
#include "support/test_runner.h"

namespace adoube::test {

class ListingTest : public QObject {
    Q_OBJECT

    QByteArray passing(const GameFilter& filter) const { return numbersOf(search(catalogue_, {filter})); }

    QByteArray sorted(Column column, Direction direction = Direction::Ascending) const {
        return numbersOf(Ordering(catalogue_, {column, direction}).arranged(search(catalogue_, {})));
    }

    const Catalogue catalogue_ = catalogueOf(
        "[White \"Réti, Richard\"][Black \"Morphy, Paul\"][Date \"1924.03.22\"][Site \"New York\"][Round "
        "\"10\"]"
        "[WhiteElo \"2600\"][BlackElo \"2400\"] 1. e4 e5 2. f4 1-0\n\n"
        "[White \"Paul Morphy\"][Black \"ŁÖWE\"][Date \"1858.??.??\"][Event \"Paris\"][Round \"9\"]"
        "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1\"] 1. e4 0-1\n\n"
        "[White \"anderssen\"][Black \"Paulsen\"][Date \"2.11.1858\"][BlackElo \"2550\"] 1. e4 c5 1/2-1/2\n\n"
        "1. d4 d5 2. c4 e6 *\n");

private slots:
    void foldingIgnoresCaseAccentsAndMarks() {
        QCOMPARE(folded("  RÉTI,Richard "), "reti richard");
        QCOMPARE(folded("Re\u0301ti O’Kelly–Weiß Øst Đorđević Łódź Nguyễn Ștefan"),
                 "reti okelly weiss ost dordevic lodz nguyen stefan");
        QCOMPARE(folded("АЛЁХИН Σκέμπρης 丁立人"), "алехин σκεμπρησ 丁立人");
    }

    void eachConditionFilters() {
        QCOMPARE(passing({}), "0 1 2 3");
        QCOMPARE(passing({.player = "paul MORPHY"}), "0 1");
        QCOMPARE(passing({.player = "reti morphy"}), "");
        QCOMPARE(passing({.player = "paul", .color = Color::Black}), "0 2");
        QCOMPARE(passing({.player = "lowe"}), "1");
        QCOMPARE(passing({.anywhere = "reti morphy york 1924 gambit"}), "0");
        QCOMPARE(passing({.anywhere = "1858"}), "1 2");
        QCOMPARE(passing({.event = "paris"}), "1");
        QCOMPARE(passing({.opening = "sicilian"}), "2");
        QCOMPARE(passing({.opening = "d3"}), "3");
        QCOMPARE(passing({.years = parseNumberRange("-1900")}), "1 2");
        QCOMPARE(passing({.rating = parseNumberRange("2500+")}), "2");
        QCOMPARE(passing({.result = Result::BlackWins}), "1");
        QCOMPARE(passing({.odds = OddsChoice::Level}), "0 2 3");
        QCOMPARE(passing({.odds = OddsChoice::AtOdds}), "1");
        QCOMPARE(passing({.oddsKind = OddsKind::Knight}), "1");
        QCOMPARE(passing({.oddsKind = OddsKind::Rook}), "");
    }

    void rangesAreReadOrRefused() {
        QVERIFY(parseNumberRange("1857 – 1859") == NumberRange(1857, 1859));
        QVERIFY(parseNumberRange("1858") == NumberRange(1858, 1858));
        for (const char* text : {"", "-", "1859-1857", "1-2-3", "soon"})
            QVERIFY2(!parseNumberRange(text), text);
    }

    void whatIsUnknownSortsLastEitherWay() {
        QCOMPARE(sorted(Column::White), "2 1 0 3");
        QCOMPARE(sorted(Column::White, Direction::Descending), "0 1 2 3");
        QCOMPARE(sorted(Column::Round), "1 0 2 3");
        QCOMPARE(sorted(Column::Date), "1 2 0 3");
        QCOMPARE(sorted(Column::BlackRating, Direction::Descending), "2 0 1 3");
        QCOMPARE(sorted(Column::Result), "0 2 1 3");
        QCOMPARE(sorted(Column::Moves), "1 2 0 3");
        QCOMPARE(sorted(Column::Opening), "2 0 3 1");
        QCOMPARE(sorted(Column::Odds), "1 0 2 3");
        QCOMPARE(sorted(Column::Number, Direction::Descending), "3 2 1 0");
    }

    void copiesAreKnownThroughOtherSpellings() {
        std::string moves;
        for (int turn = 0; turn < 6; ++turn)
            moves += "Nf3 Nf6 Ng1 Ng8 ";
        const auto game = [&](const std::string& white, const std::string& date,
                              const std::string& last = "e4") {
            return "[White \"" + white + "\"][Black \"NN\"][Date \"" + date + "\"]\n" + moves + last +
                   " *\n\n";
        };
        const Catalogue catalogue = catalogueOf(
            game("Morphy, Paul", "1858") + game("Anderssen", "1858") + game("Morphy", "1859") +
            game("P. Morphy", "1858.10.01") + game("Morphy", "1858", "d4") + game("ANDERSSEN, A", "?") +
            game("Morphy, Alonzo", "1858") + game("Anderssen, B", "1858") + game("?", "1858"));
        const Duplicates found = findDuplicates(catalogue, search(catalogue, {}));
        QCOMPARE(numbersOf(found.games), "0 3 1 5");
        QCOMPARE(found.copies, (std::vector<std::size_t>{3, 5}));
    }
};

ADOUBE_TEST(ListingTest)

} // namespace adoube::test

#include "listing_test.moc"
