#include "engines/engine_finder.h"
#include "engines/engine_probe.h"
#include "engines/external_engine.h"
#include "game/arbiter.h"
#include "listener.h"
#include "rules/legal_moves.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <QProcess>

namespace adoube::test {

/// Each of these engines has quirks of its own.
class DebianEnginesTest : public QObject {
    Q_OBJECT

    EngineSpec spec_;
    std::unique_ptr<ExternalEngine> engine_;

    /// Both sides, for a few moves. Empty if all went well.
    QString faultInPlaying(Game game) {
        const Arbiter arbiter(game);
        for (int ply = 0; ply < 8; ++ply) {
            const NodeId end = game.endOfLine();
            if (arbiter.mustPass(game, end) || arbiter.isFreeMove(game, end)) {
                game.add(end, *arbiter.customaryMove(game, end));
                continue;
            }
            const Listener heard(*engine_);
            engine_->search(
                {.history = game.history(end), .limits = {.moveTime = std::chrono::milliseconds(30)}});
            if (!heard.waitForEnd() || heard.moves.empty() ||
                !isLegal(game.position(end), heard.moves.front()))
                return "No move in " + fenOf(game.position(end));
            game.add(end, heard.moves.front());
        }
        return {};
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"Stockfish", "Ethereal", "Toga II", "Glaurung", "GNU Chess"})
            QTest::newRow(name) << name;
    }

    void init() {
        QFETCH_GLOBAL(QString, name);
        const std::vector<EngineSpec> found = findEngines();
        const auto spec = std::ranges::find(found, name, &EngineSpec::name);
        QVERIFY2(spec != found.end(), "It was not found. packaging/quickstart.sh test installs it.");
        spec_ = *spec;
        engine_ = std::make_unique<ExternalEngine>(spec_.command);
    }

    void cleanup() {
        engine_.reset();
        QVERIFY(Listener::waitUntil(
            [] { return QCoreApplication::instance()->findChildren<QProcess*>().empty(); }));
    }

    void declaresItsOptions() {
        EngineProbe probe;
        std::optional<uci::Handshake> handshake;
        connect(&probe, &EngineProbe::answered, [&](const uci::Handshake& heard) { handshake = heard; });
        probe.ask(spec_);
        QVERIFY(Listener::waitUntil([&] { return handshake.has_value(); }));
        QVERIFY(!handshake->name.empty());
        QVERIFY(uci::findOption(handshake->options, "Hash"));
    }

    void playsLevelAndAtOdds() {
        QCOMPARE(faultInPlaying(Game()), "");
        QCOMPARE(faultInPlaying(gameAt(oddsOf(OddsKind::Rook))), "");
        QCOMPARE(faultInPlaying(gameAt(oddsOf(OddsKind::PawnAndTwo))), "");
    }

    void analysesFromWhitesPointOfView() {
        const Listener heard(*engine_);
        engine_->search({.history = History(gameAt(oddsOf(OddsKind::Queen)).start()), .lineCount = 2});
        QVERIFY(Listener::waitUntil([&] { return !heard.lines.empty() || !heard.faults.empty(); }));
        QVERIFY(heard.faults.empty());
        QVERIFY(heard.lines.back().score.centipawnsFor(Color::Black) > 400);
    }

    void searchesAboutAsManyNodesAsAReviewAsks() {
        const Listener heard(*engine_);
        engine_->search({.limits = {.nodes = 10'000},
                         .purpose = Purpose::Analysis,
                         .maxProcessorTime = std::chrono::seconds(5)});
        QVERIFY(heard.waitForEnd());
        QVERIFY(!heard.moves.empty() && !heard.lines.empty());
        QVERIFY(heard.lines.back().depth > 2);
    }

    void isStoppedAgainAndAgain() {
        constexpr int stopCount = 40;
        std::mt19937 random(6);
        const Listener heard(*engine_);
        int launches = 0;
        int stops = 0;
        connect(engine_.get(), &Engine::lineExchanged, &heard,
                [&](EngineStream stream, const QByteArray& line) {
                    launches += stream == EngineStream::Input && line == "uci" ? 1 : 0;
                    stops += stream == EngineStream::Input && line == "stop" ? 1 : 0;
                    // Each search is abandoned the moment it is asked for.
                    if (stream == EngineStream::Input && line == "go infinite" && stops < stopCount) {
                        const History next = randomGame(random, {}, 2);
                        QTimer::singleShot(0, &heard, [this, next] { engine_->search({.history = next}); });
                    }
                });
        engine_->search({});
        QVERIFY(Listener::waitUntil([&] { return stops >= stopCount || !heard.faults.empty(); }));
        QCoreApplication::processEvents();

        const History history = historyOf(startFen, "f3 e5 g4");
        engine_->search({.history = history, .limits = {.depth = 8}});
        QVERIFY(heard.waitForEnd());
        QVERIFY(heard.faults.empty());
        QCOMPARE(launches, 1);
        QCOMPARE(heard.moves.size(), 1U);
        QCOMPARE(heard.moves.front(), moveOf(history.current(), "Qh4"));
    }
};

ADOUBE_TEST(DebianEnginesTest)

} // namespace adoube::test

#include "debian_engines_test.moc"
