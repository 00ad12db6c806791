#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace adoube {

/// One of the encodings that Adoube reads and writes; UTF-8 by default.
class TextEncoding {
public:
    TextEncoding() = default;

    static TextEncoding utf8() { return {}; }
    static TextEncoding utf16LittleEndian() { return TextEncoding(1); }
    static TextEncoding utf16BigEndian() { return TextEncoding(2); }
    static TextEncoding western() { return TextEncoding(3); }
    /// Case and punctuation do not matter, and "cp1251" is "Windows-1251".
    static std::optional<TextEncoding> named(const QString& name);

    QString name() const;
    /// What iconv calls it.
    const char* systemName() const;
    bool isUtf16() const { return *this == utf16LittleEndian() || *this == utf16BigEndian(); }
    bool isCodePage() const { return *this != utf8() && !isUtf16(); }

    bool operator==(const TextEncoding&) const = default;

private:
    friend std::vector<TextEncoding> offeredEncodings();
    explicit TextEncoding(std::uint8_t row) : row_(row) {}

    std::uint8_t row_ = 0;
};

std::vector<TextEncoding> offeredEncodings();

} // namespace adoube
