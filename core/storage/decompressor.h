#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace adoube {

/// Whether a file that begins so is in the format of gzip, bzip2, xz or zstd.
bool isCompressed(std::string_view head);

/// Expands one of those formats, with the format's own library. The filters of libarchive would not do: they
/// ignore gzip's checksum, and drop the last bytes before any damage.
class Decompressor {
public:
    /// Appends more bytes to its argument, or returns false at the end.
    using Supply = std::function<bool(std::string&)>;
    class Codec;

    /// `head` has been taken from the supply, and is compressed.
    Decompressor(std::string head, Supply supply);
    ~Decompressor();

    /// Appends more. False at the end, which comes after all that precedes any damage.
    bool read(std::string& bytes);
    /// Why the bytes stopped short, or cannot be trusted.
    const std::optional<QString>& damage() const { return damage_; }

private:
    /// What has been taken from the supply and not yet expanded; empty only at the end.
    std::string_view input();

    std::unique_ptr<Codec> (*makeCodec_)();
    Supply supply_;
    std::string input_;
    std::size_t used_ = 0;
    bool isExhausted_ = false;
    std::string output_;
    std::unique_ptr<Codec> codec_; ///< null between the streams of a file that has several
    std::optional<QString> damage_;
};

} // namespace adoube
