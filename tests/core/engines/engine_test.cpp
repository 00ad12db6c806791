#include "engines/built_in_engine.h"
#include "engines/engine_finder.h"
#include "engines/external_engine.h"
#include "listener.h"
#include "rules/legal_moves.h"
#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace adoube::test {

/// The promises of the Engine interface, held against each real engine.
class EngineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Engine> engine_;

    std::optional<Move> choose(const SearchRequest& request) {
        const Listener heard(*engine_);
        engine_->search(request);
        if (!heard.waitForEnd() || heard.moves.size() != 1)
            return std::nullopt;
        return heard.moves.front();
    }

private slots:
    void anUnpackedEngineIsFoundByTheStartOfItsName() {
        const QTemporaryDir folder;
        const auto add = [&](const QString& name, QFile::Permissions permissions) {
            QDir().mkpath(QFileInfo(folder.filePath(name)).path());
            writeFile(folder.filePath(name), "");
            QFile::setPermissions(folder.filePath(name), permissions);
        };
        add("Stockfish/stockfish.txt", QFile::ReadOwner);
        add("other/stockfish", QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(findUnpackedProgram("stockfish", folder.path()), "");
        add("Stockfish/stockfish-avx2", QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(findUnpackedProgram("stockfish", folder.path()),
                 folder.filePath("Stockfish/stockfish-avx2"));
        add("lc0-0.31", QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(findUnpackedProgram("lc0", folder.path()), folder.filePath("lc0-0.31"));
    }

    void initTestCase_data() {
        QTest::addColumn<QString>("program");
        QTest::newRow("built in") << "";
        QTest::newRow("adoube-engine") << programPath("adoube-engine");
        if (const QString stockfish = installedProgram("stockfish"); !stockfish.isEmpty())
            QTest::newRow("Stockfish") << stockfish;
        else
            qWarning("Stockfish is not installed, so it is left out.");
    }

    void init() {
        QFETCH_GLOBAL(QString, program);
        if (program.isEmpty())
            engine_ = std::make_unique<BuiltInEngine>(1);
        else
            engine_ = std::make_unique<ExternalEngine>(EngineCommand{program});
    }

    void cleanup() { engine_.reset(); }

    void analysesUntilCancelled() {
        Listener heard(*engine_);
        engine_->search({.history = historyOf("4k3/pppp4/8/8/8/8/PPPP4/3QK3 b", ""), .lineCount = 3});
        QVERIFY(heard.ids.empty());
        QVERIFY(
            Listener::waitUntil([&] { return std::ranges::count(heard.lines, 3, &SearchLine::place) > 0; }));
        QVERIFY(heard.lines.back().score.centipawnsFor(Color::White) > 300);
        QVERIFY(QRegularExpression("^(Adoube|Stockfish)").match(engine_->name()).hasMatch());
        engine_->cancel();
        heard.ids.clear();
        QCoreApplication::processEvents();
        // Whatever the old search still had to say would come before the end of the next.
        const RequestId next = engine_->search({.limits = {.depth = 1}});
        QVERIFY(heard.waitForEnd());
        QCOMPARE(heard.ids, std::set{next});
    }

    void playsAtRookOddsAndAfterAPass() {
        History game = historyOf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w KQkq", "e4");
        game.play(Move::pass());
        engine_->newGame();
        for (int ply = 0; ply < 6; ++ply) {
            const auto move = choose({.history = game,
                                      .limits = {.clock = TimeBudget{std::chrono::milliseconds(300)}},
                                      .strength = ply % 2 == 0 ? std::optional(Elo{400}) : std::nullopt});
            QVERIFY(move && isLegal(game.current(), *move));
            game.play(*move);
        }
    }

    void castlesInBothVariants() {
        for (const Variant variant : {Variant::Chess960, Variant::Standard}) {
            const Position position =
                positionOf(variant == Variant::Chess960 ? "4rkr1/4p1p1/8/8/8/8/8/1K5R w K"
                                                        : "4rkr1/4p1p1/8/8/8/8/8/4K2R w K",
                           variant);
            const Move castling = moveOf(position, "O-O");
            QCOMPARE(choose({History(position), variant, {.depth = 3}, 1, {}, {castling}}), castling);
        }
    }

    void answersOnlyTheLastOfManyRequests() {
        QVERIFY(choose({.limits = {.nodes = 100}}));
        std::mt19937 random(4);
        for (int request = 0; request < 60; ++request) {
            const Listener underway(*engine_);
            engine_->search({.history = randomGame(random, {}, request % 3), .lineCount = 1 + request % 2});
            if (request % 4 == 1)
                QVERIFY(Listener::waitUntil([&] { return !underway.ids.empty(); }));
            if (request % 3 == 0)
                engine_->cancel();
            if (request % 4 == 2)
                QCoreApplication::processEvents();
        }
        const Listener heard(*engine_);
        const History history = historyOf(startFen, "f3 e5 g4");
        const RequestId id = engine_->search({.history = history, .limits = {.depth = 4}});
        QVERIFY(heard.waitForEnd());
        QCOMPARE(heard.ids, std::set{id});
        QCOMPARE(heard.moves, std::vector{moveOf(history.current(), "Qh4")});
        QCOMPARE(heard.lines.back().score, Score::mate(Color::Black, 1));
    }

    void canBeDestroyedInMidSearch() {
        const Listener heard(*engine_);
        engine_->search({});
        QVERIFY(Listener::waitUntil([&] { return !heard.lines.empty(); }));
        engine_.reset();
        QVERIFY(heard.moves.empty() && heard.faults.empty());
    }
};

ADOUBE_TEST(EngineTest)

} // namespace adoube::test

#include "engine_test.moc"
