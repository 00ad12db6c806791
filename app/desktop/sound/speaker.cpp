#include "sound/speaker.h"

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

/// Qt warns of a missing sound server outside any category that could be switched off.
void hushAudioWarnings() {
    static std::atomic<QtMessageHandler> usual = nullptr;
    const QtMessageHandler filter = [](QtMsgType type, const QMessageLogContext& context,
                                       const QString& text) {
        const bool ofAudio =
            std::ranges::any_of(std::array{"PulseAudio", "QAudio", "pa_stream", "Stream error"},
                                [&](const char* sign) { return text.contains(sign); });
        if (const QtMessageHandler next = usual; next && (!ofAudio || type != QtWarningMsg))
            next(type, context, text);
    };
    if (const QtMessageHandler previous = qInstallMessageHandler(filter); previous != filter)
        usual = previous;
}

} // namespace

/// Holds the device only while there is something to hear, since an open stream costs processor time.
class Speaker::Outlet : public QObject {
public:
    Outlet() : mixer_(this), silence_(this) {
        silence_.setSingleShot(true);
        silence_.setInterval(std::chrono::seconds(2));
        connect(&silence_, &QTimer::timeout, this, [this] { sink_.reset(); });
    }

    void play(Cue cue) {
        if (!sink_ || sink_->state() == QAudio::StoppedState)
            sink_ = makeSink();
        if (!sink_)
            return;
        if (!sounds_.contains(cue))
            sounds_[cue] = synthesise(cue);
        if (sink_->state() == QAudio::StoppedState)
            start(sounds_[cue]);
        else
            mixer_.add(sounds_[cue]);
        silence_.start();
    }

private:
    void start(Waveform first) {
        // A device that is waking swallows the first moments, and a knock is little else.
        first.insert(first.begin(), samplesPerSecond / 25, 0);
        mixer_.clear(); // of what a failed device left unplayed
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

    std::map<Cue, Waveform> sounds_;
    Mixer mixer_;
    QTimer silence_;
    std::unique_ptr<QAudioSink> sink_;
};

Speaker::~Speaker() {
    thread_.quit();
    thread_.wait();
}

void Speaker::play(Cue cue) {
    if (!outlet_) {
        hushAudioWarnings();
        outlet_ = new Outlet;
        outlet_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, outlet_, &QObject::deleteLater);
        thread_.start();
    }
    QMetaObject::invokeMethod(outlet_, [outlet = outlet_, cue] { outlet->play(cue); });
}

} // namespace adoube
