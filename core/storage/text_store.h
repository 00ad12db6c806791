#pragma once

#include "storage/large_file.h"
#include "storage/text_encoding.h"

#include <atomic>
#include <mutex>

namespace adoube {

/// Where the text of indexed games is fetched from. A file is held open, so it can still be read after it has
/// been replaced or deleted. Any thread may read.
class TextStore {
public:
    explicit TextStore(const QString& path) : file_(holdLargeFile(path)) {}
    explicit TextStore(std::shared_ptr<QFile> file) : file_(std::move(file)) {}
    explicit TextStore(std::string held) : held_(std::move(held)) {}

    bool isHeld() const { return !file_; }
    /// Short, or other than it was, if the file has been changed in place.
    std::string read(std::uint64_t position, std::size_t size) const;

    /// That of most games, which is known only when the last has been indexed.
    TextEncoding encoding() const { return encoding_; }
    void setEncoding(TextEncoding encoding) { encoding_ = encoding; }

private:
    mutable std::mutex reading_;
    std::shared_ptr<QFile> file_;
    std::string held_;
    std::atomic<TextEncoding> encoding_;
};

} // namespace adoube
