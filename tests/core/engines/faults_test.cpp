#include "engines/external_engine.h"
#include "listener.h"
#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <QProcess>

namespace adoube::test {

class EngineFaultsTest : public QObject {
    Q_OBJECT

    static EngineCommand fake(const QString& fault) { return {programPath("fake-engine"), {fault}}; }

    static bool everyProcessEnds() {
        return Listener::waitUntil(
            [] { return QCoreApplication::instance()->findChildren<QProcess*>().empty(); });
    }

private slots:
    void reportsOnceAndStartsAfresh_data() {
        QTest::addColumn<QString>("behaviour");
        QTest::addColumn<EngineFault>("fault");
        QTest::newRow("missing") << "" << EngineFault::CannotStart;
        QTest::newRow("silent") << "silent" << EngineFault::Silent;
        QTest::newRow("hanging") << "hang" << EngineFault::Silent;
        QTest::newRow("crashing") << "crash" << EngineFault::Exited;
        QTest::newRow("exiting") << "exit" << EngineFault::Exited;
        QTest::newRow("flooding") << "torrent" << EngineFault::Flooding;
        QTest::newRow("illegal move") << "illegal" << EngineFault::IllegalMove;
    }

    void reportsOnceAndStartsAfresh() {
        using std::chrono::milliseconds;
        QFETCH(QString, behaviour);
        QFETCH(EngineFault, fault);
        ExternalEngine engine(behaviour.isEmpty() ? EngineCommand{programPath("absent")} : fake(behaviour));
        if (fault == EngineFault::Silent)
            engine.setTimeouts({.reply = milliseconds(200), .stop = milliseconds(20)});
        for (int attempt = 0; attempt < 2; ++attempt) {
            const Listener heard(engine);
            engine.search({.limits = {.moveTime = milliseconds(1)}});
            QVERIFY(heard.ids.empty());
            QVERIFY(heard.waitForEnd());
            QVERIFY(everyProcessEnds());
            QCOMPARE(heard.faults, std::vector{fault});
            QVERIFY(heard.moves.empty());
        }
    }

    void thinsOutAFlood() {
        ExternalEngine engine(fake("flood"));
        QCOMPARE(engine.name(), "fake-engine");
        const Listener heard(engine);
        engine.search({});
        QVERIFY(heard.waitForEnd());
        QCOMPARE(engine.name(), "Fake");
        QCOMPARE(heard.moves, std::vector{moveOf({}, "e4")});
        QVERIFY(!heard.lines.empty() && heard.lines.size() < 20'000);
    }

    void refusesAnOverfullPositionFromTheEventLoop() {
        ExternalEngine engine(fake("crash"));
        const Listener heard(engine);
        engine.search({.history = historyOf("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", "")});
        QVERIFY(heard.ids.empty());
        QVERIFY(heard.waitForEnd());
        QCOMPARE(heard.faults, std::vector{EngineFault::UnsupportedPosition});
    }

    void killsAnEngineThatWillNotQuit() {
        {
            ExternalEngine engine(fake("hang"));
            const Listener heard(engine);
            engine.search({});
            QVERIFY(Listener::waitUntil([&] { return !heard.lines.empty(); }));
        }
        QVERIFY(!QCoreApplication::instance()->findChildren<QProcess*>().empty());
        QVERIFY(everyProcessEnds());
    }
};

ADOUBE_TEST(EngineFaultsTest)

} // namespace adoube::test

#include "faults_test.moc"
