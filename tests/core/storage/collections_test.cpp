#include "storage/game_file.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <set>

namespace adoube::test {

class CollectionsTest : public QObject {
    Q_OBJECT

    static std::vector<PositionKey> positionsOf(const GameRecord& record) {
        const Game game = record.game();
        std::vector<PositionKey> keys;
        for (const NodeId id : game.mainLine())
            keys.push_back(game.position(id).key());
        return keys;
    }

private slots:
    void allOfMorphyReplays() {
        SKIP_WITHOUT_REFERENCE_DATA();
        const auto file = readGameFile(referencePath("games/morphy.pgn"));
        QCOMPARE(file->games.size(), 463U);
        for (const GameRecord& record : file->games)
            QVERIFY(record.problems().empty() && record.game().next(NodeId::Root));
        QCOMPARE(std::ranges::count_if(file->games,
                                       [](const GameRecord& record) { return record.odds().has_value(); }),
                 188);
    }

    void realFilesAreSavedByteForByte() {
        SKIP_WITHOUT_REFERENCE_DATA();
        const QTemporaryDir folder;
        for (const QFileInfo& original : QDir(referencePath("pgn-public")).entryInfoList({"*.pgn"})) {
            QVERIFY(saveGameFile(*readGameFile(original.filePath()), folder.filePath("copy.pgn")));
            QVERIFY2(readFile(folder.filePath("copy.pgn")) == readFile(original.filePath()),
                     qPrintable(original.fileName()));
        }
    }

    void theClassicsReadWithoutAProblem() {
        const auto file = readGameFile(":/classics.pgn");
        QVERIFY(file && file->games.size() >= 15 && !file->savesInPlace);
        for (const GameRecord& record : file->games)
            QVERIFY(record.problems().empty());
    }

    void theClassicsAreTrueToTheRecord() {
        SKIP_WITHOUT_REFERENCE_DATA();
        std::set<std::vector<PositionKey>> recorded;
        for (const char* name : {"games/morphy.pgn", "games/anderssen.pgn"}) {
            const auto file = readGameFile(referencePath(name));
            for (const GameRecord& record : file->games)
                recorded.insert(positionsOf(record));
        }
        const auto classics = readGameFile(":/classics.pgn");
        for (const GameRecord& record : classics->games) {
            const bool isHistorical = !record.tags().value("Date").starts_with('?');
            QVERIFY2(!isHistorical || recorded.contains(positionsOf(record)),
                     std::string(record.tags().value("Title")).c_str());
        }
    }
};

ADOUBE_TEST(CollectionsTest)

} // namespace adoube::test

#include "collections_test.moc"
