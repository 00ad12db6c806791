#include "sound/mixer.h"

#include <algorithm>
#include <cstring>

namespace adoube {

Mixer::Mixer(QObject* parent) : QIODevice(parent) {
    // A buffer would fill with silence, behind which the next sound would wait.
    QIODevice::open(ReadOnly | Unbuffered);
}

void Mixer::add(const Waveform& sound) {
    const std::scoped_lock lock(mutex_);
    due_.resize(std::max(due_.size(), sound.size()));
    std::ranges::transform(sound, due_, due_.begin(), std::plus());
}

void Mixer::clear() {
    const std::scoped_lock lock(mutex_);
    due_.clear();
}

qint64 Mixer::bytesAvailable() const {
    return samplesPerSecond * qint64{sizeof(std::int16_t)};
}

qint64 Mixer::readData(char* data, qint64 size) {
    using Limits = std::numeric_limits<std::int16_t>;
    constexpr qint64 sampleSize = sizeof(std::int16_t);
    const std::scoped_lock lock(mutex_);
    qint64 filled = 0;
    for (; filled + sampleSize <= size; filled += sampleSize) {
        std::int16_t sample = 0;
        if (!due_.empty()) {
            sample = static_cast<std::int16_t>(std::clamp<int>(due_.front(), Limits::min(), Limits::max()));
            due_.pop_front();
        }
        std::memcpy(data + filled, &sample, sampleSize);
    }
    return filled;
}

} // namespace adoube
