#include "driver/window_driver.h"
#include "sound/mixer.h"
#include "sound/sound_player.h"
#include "support/test_runner.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace adoube::test {

class SoundTest : public QObject {
    Q_OBJECT

    static constexpr EnumArray<SoundEvent, const char*, 5> soundNames{
        {"move", "capture", "check", "end", "low"}};

    /// Notes the cues that a window asks for.
    struct Ear : QObject {
        explicit Ear(const WindowDriver& user) {
            connect(&user.window(), &MainWindow::soundWanted, this,
                    [this](SoundEvent event) { heard << soundNames[event]; });
        }
        QString take() { return std::exchange(heard, {}).join(' '); }

        QStringList heard;
    };

private slots:
    void aGameIsHeardToItsEnd() {
        const WindowDriver user;
        Ear ear(user);
        user.startTwoPlayerGame();
        user.dragMoves("e4 d5 exd5 e5 Bb5+");
        QCOMPARE(ear.take(), "move move capture move check");
        user.press(Command::TakeBack);
        QCOMPARE(ear.take(), "");
        user.dragMoves("dxe6");
        user.press(Command::Resign);
        user.click("Yes, resign");
        QCOMPARE(ear.take(), "capture end");
    }

    void stepsForwardAreHeardButNotJumpsOrEdits() {
        const WindowDriver user;
        Ear ear(user);
        user.dragMoves("e4 d5 exd5");
        QCOMPARE(ear.take(), "move move capture");
        using enum Command;
        for (const Command quiet : {Undo, Redo, DeleteFromHere, Undo, Previous, First, Last, Flip, Previous})
            user.press(quiet);
        QCOMPARE(ear.take(), "");
        user.press(Next);
        QCOMPARE(ear.take(), "capture");
    }

    void aFreeMoveIsHeardOnce() {
        const WindowDriver user;
        Ear ear(user);
        user.press(Command::PlayAtOdds);
        user.click("Pawn and two moves");
        user.click("Start the game");
        user.dragMoves("e4");
        QCOMPARE(ear.take(), "move");
        user.dragMoves("d4");
        QVERIFY(user.waitForMyTurn());
        QCOMPARE(ear.take().split(' ').size(), 2);
    }

    void lowTimeIsHeard() {
        auto now = steadyTime();
        const WindowDriver user({.now = [&now] { return now; }});
        Ear ear(user);
        user.startTwoPlayerGame("5+3");
        user.dragMoves("e4");
        now += user.play().clock()->remaining(Color::Black) - std::chrono::seconds(2);
        user.play().checkClock();
        now += std::chrono::seconds(2);
        user.play().checkClock();
        QCOMPARE(ear.take(), "move low end");
    }

    void otherPagesAreSilentAndSoIsAllWhenSoundsAreOff() {
        const WindowDriver user;
        user.dragMoves("e4");
        user.press(Command::First);
        Document& hidden = user.document();
        user.press(Command::AnalysisBoard);
        Ear ear(user);
        hidden.step(1);
        user.press(Command::Preferences);
        user.click("Play sounds");
        user.click("Close");
        user.dragMoves("d4");
        QCOMPARE(ear.take(), "");
    }

    void everySoundIsShortSoftAndFadesToNothing() {
        const auto peak = [](std::span<const std::int16_t> samples) {
            return std::max<int>(std::ranges::max(samples), -std::ranges::min(samples));
        };
        for (const SoundEvent event : firstValuesOf<SoundEvent, 5>()) {
            const Waveform sound = synthesise(event);
            QVERIFY(std::ssize(sound) > samplesPerSecond / 20);
            QVERIFY(std::ssize(sound) <
                    (event == SoundEvent::GameEnd ? samplesPerSecond : samplesPerSecond / 2));
            QVERIFY(peak(sound) > 4'000);
            QVERIFY(peak(sound) < 16'000);
            QVERIFY(peak(std::span(sound).last(samplesPerSecond / 200)) < 30);
            QCOMPARE(sound.front(), 0);
            QCOMPARE(sound.back(), 0);
        }
    }

    void soundsAreMixedAndFollowedBySilence() {
        Mixer mixer;
        mixer.add({1, 30'000, 3});
        mixer.add({10, 30'000});
        Waveform heard(5, -1);
        QCOMPARE(mixer.read(reinterpret_cast<char*>(heard.data()), 10), 10);
        QCOMPARE(heard, (Waveform{11, 32'767, 3, 0, 0}));
    }

    void withoutADeviceNothingIsSaid() {
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([old = qgetenv("PULSE_SERVER")] {
            old.isNull() ? qunsetenv("PULSE_SERVER") : qputenv("PULSE_SERVER", old);
        });
        qputenv("PULSE_SERVER", "unix:" + folder.filePath("absent").toUtf8());
        QTest::failOnWarning(QRegularExpression(".*"));
        SoundPlayer speaker;
        speaker.play(SoundEvent::Move);
        speaker.play(SoundEvent::GameEnd);
    }
};

ADOUBE_TEST(SoundTest)

} // namespace adoube::test

#include "sound_test.moc"
