#pragma once

#include "sound/sound_event.h"

#include <QThread>

namespace adoube {

/// Plays sounds on the default audio device, and is silent if there is none. It is used from the main thread.
/// The audio system runs on a thread of its own, which starts with the first sound.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer() = default;
    ~SoundPlayer() override;

    /// Starts the event's sound and returns at once. Sounds that overlap are mixed.
    void play(SoundEvent sound);

private:
    class AudioOutput;

    QThread thread_;
    /// It runs on `thread_`, and is deleted there when the thread finishes. It is null until the first sound.
    AudioOutput* output_ = nullptr;
};

} // namespace adoube
