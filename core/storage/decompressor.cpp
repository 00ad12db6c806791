#include "storage/decompressor.h"

#define ZLIB_CONST
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <span>

namespace adoube {

/// Decompresses one stream, and hides the differences between the libraries.
class Decompressor::Codec {
public:
    struct Step {
        std::size_t taken = 0;
        std::size_t given = 0;
        bool endsStream = false;
        const char* damage = nullptr;
    };

    Codec() = default;
    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    virtual ~Codec() = default;

    virtual Step expand(std::string_view input, std::span<char> output) = 0;
};

namespace {

constexpr const char* corruptData = "corrupt data or a wrong checksum";

class GzipCodec : public Decompressor::Codec {
public:
    GzipCodec() {
        constexpr int gzipWrapper = 16;
        inflateInit2(&stream_, MAX_WBITS + gzipWrapper);
    }
    ~GzipCodec() override { inflateEnd(&stream_); }

    Step expand(std::string_view input, std::span<char> output) override {
        stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
        stream_.avail_in = static_cast<uInt>(input.size());
        stream_.next_out = reinterpret_cast<Bytef*>(output.data());
        stream_.avail_out = static_cast<uInt>(output.size());
        const int status = inflate(&stream_, Z_NO_FLUSH);
        const bool isSound = status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR;
        const char* const cause = status == Z_DATA_ERROR ? corruptData : zError(status);
        return {input.size() - stream_.avail_in, output.size() - stream_.avail_out, status == Z_STREAM_END,
                isSound ? nullptr : cause};
    }

private:
    z_stream stream_{};
};

class Bzip2Codec : public Decompressor::Codec {
public:
    Bzip2Codec() { BZ2_bzDecompressInit(&stream_, 0, 0); }
    ~Bzip2Codec() override { BZ2_bzDecompressEnd(&stream_); }

    Step expand(std::string_view input, std::span<char> output) override {
        stream_.next_in = const_cast<char*>(input.data()); // The library only reads it.
        stream_.avail_in = static_cast<unsigned>(input.size());
        stream_.next_out = output.data();
        stream_.avail_out = static_cast<unsigned>(output.size());
        const int status = BZ2_bzDecompress(&stream_);
        return {input.size() - stream_.avail_in, output.size() - stream_.avail_out, status == BZ_STREAM_END,
                status < BZ_OK ? corruptData : nullptr};
    }

private:
    bz_stream stream_{};
};

class XzCodec : public Decompressor::Codec {
public:
    XzCodec() : status_(lzma_stream_decoder(&stream_, UINT64_MAX, 0)) {}
    ~XzCodec() override { lzma_end(&stream_); }

    Step expand(std::string_view input, std::span<char> output) override {
        stream_.next_in = reinterpret_cast<const std::uint8_t*>(input.data());
        stream_.avail_in = input.size();
        stream_.next_out = reinterpret_cast<std::uint8_t*>(output.data());
        stream_.avail_out = output.size();
        if (status_ == LZMA_OK)
            status_ = lzma_code(&stream_, LZMA_RUN);
        const bool isSound = status_ == LZMA_OK || status_ == LZMA_STREAM_END || status_ == LZMA_BUF_ERROR;
        const char* const cause = status_ == LZMA_MEM_ERROR ? "insufficient memory" : corruptData;
        return {input.size() - stream_.avail_in, output.size() - stream_.avail_out,
                status_ == LZMA_STREAM_END, isSound ? nullptr : cause};
    }

private:
    lzma_stream stream_{};
    lzma_ret status_;
};

class ZstdCodec : public Decompressor::Codec {
public:
    Step expand(std::string_view input, std::span<char> output) override {
        // A call that fails does not count its output, so each gets no more than the one block it asks for.
        const std::string_view block = input.substr(0, wanted_);
        ZSTD_inBuffer from{block.data(), block.size(), 0};
        ZSTD_outBuffer to{output.data(), output.size(), 0};
        wanted_ = ZSTD_decompressStream(stream_.get(), &to, &from);
        return {from.pos, to.pos, wanted_ == 0,
                ZSTD_isError(wanted_) != 0 ? ZSTD_getErrorName(wanted_) : nullptr};
    }

private:
    std::unique_ptr<ZSTD_DStream, std::size_t (*)(ZSTD_DStream*)> stream_{ZSTD_createDStream(),
                                                                          ZSTD_freeDStream};
    std::size_t wanted_ = 1;
};

template <typename Kind>
std::unique_ptr<Decompressor::Codec> makeCodec() {
    return std::make_unique<Kind>();
}

struct Compression {
    std::string_view mark;
    std::unique_ptr<Decompressor::Codec> (*makeCodec)();
};

const Compression* compressionOf(std::string_view head) {
    static constexpr auto compressions = std::to_array<Compression>({
        {"\x1f\x8b", makeCodec<GzipCodec>},
        {"BZh", makeCodec<Bzip2Codec>},
        {"\xfd\x37\x7a\x58\x5a", makeCodec<XzCodec>},
        {"\x28\xb5\x2f\xfd", makeCodec<ZstdCodec>},
        {"\x50\x2a\x4d\x18", makeCodec<ZstdCodec>}, // pzstd begins with this skippable frame.
    });
    const auto* const found = std::ranges::find_if(
        compressions, [head](const Compression& compression) { return head.starts_with(compression.mark); });
    return found == compressions.end() ? nullptr : &*found;
}

} // namespace

bool isCompressed(std::string_view head) {
    return compressionOf(head) != nullptr;
}

Decompressor::Decompressor(std::string head, Supply supply)
    : makeCodec_(compressionOf(head)->makeCodec),
      supply_(std::move(supply)),
      input_(std::move(head)),
      output_(ZSTD_BLOCKSIZE_MAX, '\0') {}

Decompressor::~Decompressor() = default;

bool Decompressor::read(std::string& bytes) {
    while (!damage_) {
        const std::string_view rest = input();
        if (!codec_ && rest.empty())
            break;
        // Zeros may pad a stream. Anything else must be another stream, or games might go unnoticed.
        if (!codec_ && rest.front() == '\0') {
            ++used_;
            continue;
        }
        if (!codec_)
            codec_ = makeCodec_();
        const Codec::Step step = codec_->expand(rest, output_);
        used_ += step.taken;
        if (step.damage)
            damage_ = QString::fromUtf8(step.damage);
        else if (step.endsStream)
            codec_.reset();
        else if (step.taken == 0 && step.given == 0)
            damage_ = "unexpected end of file";
        bytes.append(output_, 0, step.given);
        if (step.given > 0)
            return true;
    }
    return false;
}

std::string_view Decompressor::input() {
    while (used_ == input_.size() && !isExhausted_) {
        input_.clear();
        used_ = 0;
        isExhausted_ = !supply_(input_);
    }
    return std::string_view(input_).substr(used_);
}

} // namespace adoube
