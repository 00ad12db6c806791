#pragma once

#include "sound/waveform.h"

#include <QIODevice>

#include <deque>
#include <mutex>

namespace adoube {

/// An endless stream of samples: the sounds that are due, added together, and then silence.
class Mixer : public QIODevice {
public:
    explicit Mixer(QObject* parent = nullptr);

    /// It begins with the next sample read.
    void add(const Waveform& sound);
    void clear();

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::mutex mutex_; ///< some audio systems read from a thread of their own
    std::deque<int> due_;
};

} // namespace adoube
