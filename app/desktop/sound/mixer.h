#pragma once

#include "sound/waveform.h"

#include <QIODevice>

#include <deque>
#include <mutex>

namespace adoube {

/// An endless stream of 16-bit mono samples for an audio sink to read. It gives the sum of the sounds that
/// are playing, and silence when there are none. It may be read on another thread than the one that adds
/// sounds.
class Mixer : public QIODevice {
public:
    explicit Mixer(QObject* parent = nullptr);

    /// Mixes in a sound, which starts with the next sample that is read.
    void add(const Waveform& sound);
    /// Drops all samples that have not been read yet.
    void clear();

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    /// Guards `pending_`, because some audio systems read on a thread of their own.
    std::mutex mutex_;
    /// The summed samples that have not been read yet. They are clipped to 16 bits when they are read.
    std::deque<int> pending_;
};

} // namespace adoube
