#include "sound/sound_player.h"

#include "sound/mixer.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>

namespace adoube {
namespace {

/// Installs a message handler that drops Qt's warnings about a missing sound server. They have no logging
/// category that could be switched off.
void suppressAudioWarnings() {
    static std::atomic<QtMessageHandler> usual = nullptr;
    const QtMessageHandler filter = [](QtMsgType type, const QMessageLogContext& context,
                                       const QString& text) {
        const bool isAboutAudio =
            std::ranges::any_of(std::array{"PulseAudio", "QAudio", "pa_stream", "Stream error"},
                                [&](const char* sign) { return text.contains(sign); });
        if (const QtMessageHandler next = usual; next && (!isAboutAudio || type != QtWarningMsg))
            next(type, context, text);
    };
    if (const QtMessageHandler previous = qInstallMessageHandler(filter); previous != filter)
        usual = previous;
}

} // namespace

/// Feeds the audio device on the audio thread. It closes the device two seconds after the last sound began,
/// because an open stream costs processor time.
class SoundPlayer::AudioOutput : public QObject {
public:
    AudioOutput() : mixer_(this), closeTimer_(this) {
        closeTimer_.setSingleShot(true);
        closeTimer_.setInterval(std::chrono::seconds(2));
        connect(&closeTimer_, &QTimer::timeout, this, [this] { sink_ = nullptr; });
    }

    void play(SoundEvent sound) {
        if (!sink_ || sink_->state() == QAudio::StoppedState)
            sink_ = makeSink();
        if (!sink_)
            return;
        if (!sounds_.contains(sound))
            sounds_[sound] = synthesise(sound);
        if (sink_->state() == QAudio::StoppedState)
            start(sounds_[sound]);
        else
            mixer_.add(sounds_[sound]);
        closeTimer_.start();
    }

private:
    void start(Waveform first) {
        // A device that is starting loses its first samples, which are most of a short sound, so 40 ms of
        // silence go first.
        first.insert(first.begin(), samplesPerSecond / 25, 0);
        // A device that failed may have left samples unplayed.
        mixer_.clear();
        mixer_.add(first);
        sink_->start(&mixer_);
    }

    static std::unique_ptr<QAudioSink> makeSink() {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return nullptr;
        QAudioFormat format;
        format.setSampleRate(samplesPerSecond);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        constexpr qint64 latencyMicroseconds = 80'000;
        auto sink = std::make_unique<QAudioSink>(device, format);
        sink->setBufferSize(format.bytesForDuration(latencyMicroseconds));
        return sink;
    }

    std::map<SoundEvent, Waveform> sounds_;
    Mixer mixer_;
    QTimer closeTimer_;
    std::unique_ptr<QAudioSink> sink_;
};

SoundPlayer::~SoundPlayer() {
    thread_.quit();
    thread_.wait();
}

void SoundPlayer::play(SoundEvent sound) {
    if (!output_) {
        suppressAudioWarnings();
        output_ = new AudioOutput;
        output_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, output_, &QObject::deleteLater);
        thread_.start();
    }
    QMetaObject::invokeMethod(output_, [output = output_, sound] { output->play(sound); });
}

} // namespace adoube
