#include "pgn/comment_commands.h"
#include "pgn/glyphs.h"
#include "support/test_runner.h"

namespace adoube::test {

using namespace std::chrono_literals;

class CommentCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void proseIsEditedAroundCommands() {
        std::string comment = "Good [%odd \"a]b\"] move [1]\n[%clk 0:10:00]";
        QCOMPARE(proseOf(comment), "Good move [1]");
        setProse(comment, " Bad\t move\r\n\r\n\r\nindeed ");
        QCOMPARE(comment, "[%odd \"a]b\"] [%clk 0:10:00] Bad move\nindeed");
    }

    void shapesAreReadAndReplaced() {
        std::string comment = "[%cal Gb1c3, Rz9a1][%csl Ye5] Text";
        const std::vector<Shape> shapes{{Square::B1, Square::C3},
                                        {Square::E5, Square::E5, ShapeColor::Yellow}};
        QCOMPARE(shapesOf(comment), shapes);
        setShapes(comment, shapes);
        QCOMPARE(comment, "[%csl Ye5] [%cal Gb1c3] Text");
        setShapes(comment, {});
        QCOMPARE(comment, "Text");
    }

    void clocksKeepTheirFractions() {
        std::string comment = "[%clk 1:02:03] Text";
        QCOMPARE(clockOf(comment), 1h + 2min + 3s);
        setClock(comment, 61'500ms);
        QCOMPARE(comment, "[%clk 0:01:01.5] Text");
        QCOMPARE(clockOf(comment), 61'500ms);
        QVERIFY(!clockOf("[%clk soon]"));
    }

    void nagsHaveSigns() {
        QCOMPARE(glyphOf(Nag::Good), "!");
        QCOMPARE(glyphOf(Nag{16}), "±");
        QCOMPARE(glyphOf(Nag{200}), "$200");
    }
};

ADOUBE_TEST(CommentCommandsTest)

} // namespace adoube::test

#include "comment_commands_test.moc"
