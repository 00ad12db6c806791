#include "document/edits.h"
#include "rules/legal_moves.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QDir>
#include <QTemporaryDir>

namespace adoube::test {

class UndoTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Document& document, std::mt19937& random) {
        const std::size_t gameCount = document.file().games.size();
        const MoveList moves = legalMoves(document.position());
        Tags tags = document.game().tags();
        tags.set("Annotator", std::to_string(random()));
        switch (random() % 16) {
        case 0: document.selectGame(random() % gameCount); break;
        case 1:
        case 2: document.step(static_cast<int>(random() % 9) - 3); break;
        case 3: edits::deleteFromHere(document); break;
        case 4: edits::promoteVariation(document); break;
        case 5: edits::demoteVariation(document); break;
        case 6: edits::setCommentAfter(document, "after } \" " + std::to_string(random())); break;
        case 7: edits::setCommentBefore(document, "before"); break;
        case 8: edits::toggleGlyph(document, static_cast<Nag>(1 + random() % 19)); break;
        case 9: edits::drawShapes(document, {{Square::A1, static_cast<Square>(random() % 64)}}); break;
        case 10: edits::setTags(document, tags); break;
        case 11: random() % 2 == 0 ? edits::addGame(document, Game()) : edits::deleteGame(document); break;
        case 12: edits::moveGame(document, random() % gameCount); break;
        case 13: document.undo(); break;
        default:
            if (!moves.empty())
                edits::playMove(document, moves[random() % moves.size()]);
        }
    }

    QByteArray savedBytes(const Document& document) const {
        const QString path = folder_.filePath("saved.pgn");
        return saveGameFile(document.file(), path, {.overwrite = Overwrite::Always}) ? readFile(path)
                                                                                     : QByteArray();
    }

    QTemporaryDir folder_;

private slots:
    void undoingEverythingGivesTheOriginalBytes() {
        const QFileInfoList files = QDir(sourcePath("tests/data/pgn-cases")).entryInfoList({"*.pgn"});
        QVERIFY(files.size() >= 36);
        std::mt19937 random(1851);
        for (const QFileInfo& file : files) {
            Document document;
            document.open(*readGameFile(file.filePath()));
            for (int edit = 0; edit < 150; ++edit)
                editAtRandom(document, random);
            while (document.canRedo())
                document.redo();
            const QByteArray edited = savedBytes(document);
            QVERIFY2(!edited.isEmpty() && edited != readFile(file.filePath()), qPrintable(file.fileName()));
            while (document.canUndo())
                document.undo();
            QVERIFY(!document.isModified());
            QCOMPARE(savedBytes(document), readFile(file.filePath()));
            while (document.canRedo())
                document.redo();
            QCOMPARE(savedBytes(document), edited);
        }
    }

    void theOldestStepsOnAHugeGameAreDropped() {
        Game game;
        for (int round = 0; round < 5000; ++round)
            addLine(game, "Nf3 Nf6 Ng1 Ng8", static_cast<NodeId>(4 * round));
        Document document;
        document.open(game);
        for (int edit = 0; edit < 50; ++edit) {
            document.step(1);
            edits::setCommentAfter(document, "a note");
        }
        std::size_t steps = 0;
        for (; document.canUndo(); ++steps)
            document.undo();
        QVERIFY(steps >= 5 && steps < 15);
        QVERIFY(document.isModified());
        QCOMPARE(document.game().notes(document.game().parent(document.cursor())).after, "a note");
    }

    void anEditDuringASaveStaysUnsaved() {
        Document document;
        edits::setCommentAfter(document, "one");
        const Document::Revision written = document.revision();
        edits::setCommentAfter(document, "one two");
        document.markSaved({document.file()}, written);
        QVERIFY(document.isModified());
    }
};

ADOUBE_TEST(UndoTest)

} // namespace adoube::test

#include "undo_test.moc"
