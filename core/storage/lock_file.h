#pragma once

#include <QLockFile>

#include <memory>

namespace adoube {

/// Creates a lock without taking it. A lock file left by a dead process expires, even if it is empty or names
/// another host. A running process keeps its lock at any age, because the system locks the file too.
inline std::unique_ptr<QLockFile> makeLockFile(const QString& path) {
    // The age only has to cover the time between a process creating the file and locking it.
    constexpr std::chrono::seconds leastStaleAge{2};
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(leastStaleAge);
    return lock;
}

} // namespace adoube
