#include "sound/mixer.h"

#include <algorithm>
#include <cstring>

namespace adoube {

Mixer::Mixer(QObject* parent) : QIODevice(parent) {
    // The device is unbuffered, because a buffer would fill with silence and delay the next sound.
    QIODevice::open(ReadOnly | Unbuffered);
}

void Mixer::add(const Waveform& sound) {
    const std::scoped_lock lock(mutex_);
    pending_.resize(std::max(pending_.size(), sound.size()));
    std::ranges::transform(sound, pending_, pending_.begin(), std::plus());
}

void Mixer::clear() {
    const std::scoped_lock lock(mutex_);
    pending_.clear();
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
        if (!pending_.empty()) {
            sample =
                static_cast<std::int16_t>(std::clamp<int>(pending_.front(), Limits::min(), Limits::max()));
            pending_.pop_front();
        }
        std::memcpy(data + filled, &sample, sampleSize);
    }
    return filled;
}

} // namespace adoube
