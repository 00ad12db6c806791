#include "pgn/splitter.h"
#include "support/test_runner.h"

namespace adoube::test {

class SplitterTest : public QObject {
    Q_OBJECT

    static std::vector<GameSection> sectionsOf(std::string_view text) {
        GameSplitter splitter([&text](std::string& bytes) {
            const std::string_view piece = text.substr(0, 1000);
            bytes += piece;
            text.remove_prefix(piece.size());
            return !piece.empty();
        });
        std::vector<GameSection> sections;
        while (auto section = splitter.next())
            sections.push_back(std::move(*section));
        return sections;
    }

private slots:
    /// Each game stands between « and ».
    void findsEachGame_data() {
        QTest::addColumn<QString>("marked");
        QTest::newRow("mail") << "From: a@example.org\nSubject: 1. e4 e5 2. Nf3\n\nSee {this\n\n«[Event "
                                 "\"a\"]\n1. e4 *»\n-- \nAnn";
        QTest::newRow("quoted mail") << "> «[Event \"a\"]\n>\n> 1. e4 e5\n> 2. Nf3 *»\n";
        QTest::newRow("no results")
            << "«[Event \"a\"]\n1. e4»\n«[Event \"b\"]\n1. d4»\n\nSent from my desk\n";
        QTest::newRow("one line") << "«[Event \"a\"] 1. e4 1-0» «[Event \"b\"] 1. d4 *»";
        QTest::newRow("no moves") << "«[Event \"a\"]\n[Site \"b\"]»\n\n«[Event \"c\"]»";
        QTest::newRow("bare scores") << "First\n«1. e4 e5»\n«1. d4 d5 0-1»\n\nThird\n«{Intro}\n1. c4»\n";
        QTest::newRow("a table with remarks")
            << "No\tWhite\n«1\te4\te5\tas is usual\n2\tf4\td5\tvery bold play»\n";
        QTest::newRow("in a sentence") << "We played «1. e4 e5 2. Nf3 Nc6»";
        QTest::newRow("a lost head") << "«[Event \"a\"] 1. e4 *»\n\n«23. Nf3 Qd4 *»";
        QTest::newRow("after the result") << "«[Event \"a\"] 1. e4 1-0 {Time}»\nA note\n«[Event \"b\"] *»";
        QTest::newRow("a result too early") << "«1. e4 e5 *\n2. Nf3 (2. f4 0-1) *»";
        QTest::newRow("unclosed comment")
            << "«[Event \"a\"]\n1. e4 {cut»\n\n«[Event \"b\"]\n1. d4 {whole} *»";
        QTest::newRow("a tag in a comment") << "«[Event \"a\"]\n1. e4 {as in\n[Event \"b\"]\n} *»";
        QTest::newRow("positions")
            << "# Two\n«4k3/8/8/8/8/8/8/4K3 w - - 0 1»\r«4k3/8/8/8/8/8/8/4K3 b - - id \"b\";»\r";
        QTest::newRow("settings") << "[remote \"origin\"]\n\turl = a\n[branch \"main\"]\n";
        QTest::newRow("a list")
            << "1. Buy paper\n2. Choose a size\nA4\nb5 is too small\n[White paper](a.html)\n";
        QTest::newRow("figures") << "1,2,3\n1/2/2020,0-1,1.5\n";
    }

    void findsEachGame() {
        QFETCH(QString, marked);
        const std::string text = QString(marked).remove(u'«').remove(u'»').toStdString();
        std::string found;
        for (const GameSection& section : sectionsOf(text))
            found += section.before + "«" + section.text + "»" + section.after;
        QCOMPARE(QString::fromStdString(found), marked.contains(u'«') ? marked : QString());
    }

    void countsPlacesAcrossItsBuffers() {
        const QString game = "[Event \"a\"]\r\n\r\n1. e4 {" + QString(997, 'x') + "} *\r\n\r\n";
        const auto sections = sectionsOf(game.repeated(2000).toStdString());
        QCOMPARE(sections.size(), 2000U);
        for (std::int64_t index = 0; const GameSection& section : sections) {
            QCOMPARE(section.text + section.after, game.toStdString());
            QCOMPARE(section.place.line, 1 + 4 * index++);
        }
    }
};

ADOUBE_TEST(SplitterTest)

} // namespace adoube::test

#include "splitter_test.moc"
