#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace adoube {

/// Whether `head`, the first bytes of a file, has the signature of gzip, bzip2, xz or zstd.
bool isCompressed(std::string_view head);

/// Decompresses gzip, bzip2, xz or zstd with the format's own library. libarchive's filters are not used,
/// because they ignore gzip's checksum and drop the last bytes before any damage.
class Decompressor {
public:
    /// Appends more compressed bytes to its argument, or returns false at the end.
    using Supply = std::function<bool(std::string&)>;
    class Codec;

    /// `head` is the first bytes, already taken from `supply`. isCompressed() must be true of it.
    Decompressor(std::string head, Supply supply);
    ~Decompressor();

    /// Appends more decompressed bytes, or returns false at the end. All that precedes any damage is
    /// delivered.
    bool read(std::string& bytes);
    /// Why the output ended early or cannot be trusted. None if no damage has been found.
    const std::optional<QString>& damage() const { return damage_; }

private:
    /// The input that has not been decompressed yet. It is empty only at the end.
    std::string_view input();

    std::unique_ptr<Codec> (*makeCodec_)();
    Supply supply_;
    std::string input_;
    std::size_t used_ = 0;
    bool isExhausted_ = false;
    std::string output_;
    std::unique_ptr<Codec> codec_; ///< This is null between the streams of a file that has several.
    std::optional<QString> damage_;
};

} // namespace adoube
