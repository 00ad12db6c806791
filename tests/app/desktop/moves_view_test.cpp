#include "document/edits.h"
#include "moves/moves_view.h"
#include "rules/legal_moves.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QTemporaryDir>
#include <QTextBlock>

namespace adoube::test {

/// The move list sets again only the rows that an edit changes.
class MovesViewTest : public QObject {
    Q_OBJECT

    static QStringList blocksOf(const MovesView& view) {
        QStringList blocks;
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            if (!block.text().isEmpty() || block.blockNumber() > 0)
                blocks << QString("%1 %2 ")
                                  .arg(block.blockFormat().leftMargin())
                                  .arg(block.blockFormat().topMargin()) +
                              block.text();
        }
        return blocks;
    }

    static void editAtRandom(Document& document, std::mt19937& random) {
        const MoveList moves = legalMoves(document.position());
        switch (random() % 10) {
        case 0:
        case 1: document.step(static_cast<int>(random() % 9) - 6); break;
        case 2: edits::setCommentAfter(document, random() % 2 == 0 ? "" : "one\ntwo\u2029three"); break;
        case 3: edits::setCommentBefore(document, random() % 2 == 0 ? "" : "before"); break;
        case 4:
            random() % 3 == 0 ? edits::deleteFromHere(document) : edits::promoteVariation(document);
            break;
        case 5: document.undo(); break;
        default:
            if (!moves.empty())
                edits::playMove(document, moves[random() % moves.size()]);
        }
    }

    QTemporaryDir folder_;
    Settings settings_{folder_.filePath("settings.ini")};

private slots:
    void anEditedListEqualsAFreshOne() {
        std::mt19937 random(1858);
        for (int round = 0; round < 10; ++round) {
            Document document;
            MovesView edited(document, settings_);
            edited.show();
            for (int edit = 0; edit < 40; ++edit) {
                editAtRandom(document, random);
                MovesView fresh(document, settings_);
                fresh.show();
                QCOMPARE(blocksOf(edited), blocksOf(fresh));
                QCOMPARE(edited.moveRect(document.cursor()).left(), fresh.moveRect(document.cursor()).left());
            }
        }
    }

    void aKeystrokeInANoteSetsOnlyThatNote() {
        Game game;
        for (int round = 0; round < 100; ++round)
            game.notes(addLine(game, "Nf3 Nf6 Ng1 Ng8", game.endOfLine())).after = "a note";
        Document document;
        document.open(game);
        document.step(200);
        const MovesView view(document, settings_);
        int charactersSet = 0;
        connect(view.document(), &QTextDocument::contentsChange, this,
                [&](int, int, int added) { charactersSet += added; });
        edits::setCommentAfter(document, "a note!");
        QVERIFY(view.toPlainText().contains("a note!"));
        QVERIFY2(charactersSet > 0 && charactersSet < 20, qPrintable(QString::number(charactersSet)));
    }
};

ADOUBE_TEST(MovesViewTest)

} // namespace adoube::test

#include "moves_view_test.moc"
