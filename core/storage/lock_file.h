#pragma once

#include <QLockFile>

#include <memory>

namespace adoube {

/// A lock that has not been taken yet. One that a dead program left expires, even if it is empty or names
/// another host. A living holder keeps its lock at any age, because the system locks the file too.
inline std::unique_ptr<QLockFile> makeLockFile(const QString& path) {
    // This is only the time that a program has between creating the file and locking it.
    constexpr std::chrono::seconds leastStaleAge{2};
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(leastStaleAge);
    return lock;
}

} // namespace adoube
