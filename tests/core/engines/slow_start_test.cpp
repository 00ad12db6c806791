#include "engines/built_in_engine.h"
#include "engines/engine_probe.h"
#include "engines/engine_process.h"
#include "engines/external_engine.h"
#include "listener.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sched.h>
#include <sys/resource.h>
#endif

namespace adoube::test {

/// Time passes only when a test says that a deadline is due.
class SlowStartTest : public QObject {
    Q_OBJECT

    /// Lets a minute and a half pass, in which the engine is seen to print or compute in each quarter minute.
    static bool outlastsSixDeadlines(EngineProcess* process) {
        // The first look also finds the program that a script has started.
        if (!Listener::waitUntil([&] { return process->activity().bytesWritten > 0; }))
            return false;
        process->checkDeadline();
        for (int deadline = 0; deadline < 6; ++deadline) {
            const uci::ProcessActivity before = process->activity();
            if (!Listener::waitUntil([&] {
                    const uci::ProcessActivity now = process->activity();
                    return now.bytesWritten > before.bytesWritten || now.processorTime > before.processorTime;
                }))
                return false;
            process->checkDeadline();
            // A process that is dismissed leaves its owner.
            if (process->parent() == QCoreApplication::instance())
                return false;
        }
        return true;
    }

private slots:
    void anEngineThatShowsSignsOfLifeIsWaitedFor_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("printing") << R"(exec "$0" printing "$1")";
#ifdef Q_OS_LINUX
        QTest::newRow("computing") << R"(exec "$0" computing "$1")";
        QTest::newRow("computing under a script") << R"("$0" computing "$1"; exit)";
#endif
    }

    void anEngineThatShowsSignsOfLifeIsWaitedFor() {
        QFETCH(QString, script);
        const QTemporaryDir folder;
        const EngineCommand command{"sh",
                                    {"-c", script, programPath("fake-engine"), folder.filePath("loaded")}};
        ExternalEngine engine(command);
        const Listener heard(engine);
        engine.search({.limits = {.depth = 1}});
        EngineProbe probe;
        bool hasAnswered = false;
        connect(&probe, &EngineProbe::answered, [&] { hasAnswered = true; });
        probe.ask({"Slow", command});
        const bool isWaitedFor = outlastsSixDeadlines(engine.findChild<EngineProcess*>()) &&
                                 outlastsSixDeadlines(probe.findChild<EngineProcess*>());
        writeFile(folder.filePath("loaded"), "");
        QVERIFY(isWaitedFor);
        QVERIFY(heard.waitForEnd());
        QCOMPARE(heard.moves.size(), 1U);
        QVERIFY(Listener::waitUntil([&] { return hasAnswered; }));
    }

    void anEngineThatOnlySleepsIsNot() {
        ExternalEngine engine({programPath("fake-engine"), {"silent"}});
        const Listener heard(engine);
        engine.search({});
        QVERIFY(Listener::waitUntil([&] {
            if (auto* process = engine.findChild<EngineProcess*>())
                process->checkDeadline();
            return !heard.faults.empty();
        }));
        QCOMPARE(heard.faults, std::vector{EngineFault::Silent});
    }

#ifdef Q_OS_LINUX
    void outsideAndBuiltInEnginesGetTheSameFullShare() {
        ExternalEngine outside({programPath("fake-engine"), {"endless"}});
        BuiltInEngine builtIn;
        for (Engine* engine : std::initializer_list<Engine*>{&outside, &builtIn}) {
            const Listener heard(*engine);
            engine->search({});
            QVERIFY(Listener::waitUntil([&] { return !heard.lines.empty(); }));
        }
        const auto id = static_cast<pid_t>(outside.findChild<QProcess*>()->processId());
        QCOMPARE(getpriority(PRIO_PROCESS, static_cast<id_t>(id)), getpriority(PRIO_PROCESS, 0));
        const QStringList threads = QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(std::ranges::any_of(threads, [id](const QString& thread) {
            return sched_getscheduler(thread.toInt()) == sched_getscheduler(id);
        }));
    }
#endif
};

ADOUBE_TEST(SlowStartTest)

} // namespace adoube::test

#include "slow_start_test.moc"
