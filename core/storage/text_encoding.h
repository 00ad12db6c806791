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
    /// Windows-1252.
    static TextEncoding western() { return TextEncoding(3); }
    /// Looks up an encoding, ignoring case and punctuation. iconv's names, such as "cp1251", work too, and
    /// Latin-1 gives Windows-1252. None if the name is unknown.
    static std::optional<TextEncoding> named(const QString& name);

    /// The name that is shown and stored, such as "Windows-1251".
    QString name() const;
    /// The name that iconv uses, such as "CP1251".
    const char* systemName() const;
    /// The number by which Windows knows it, such as 1251.
    std::uint16_t windowsNumber() const;
    bool isUtf16() const { return *this == utf16LittleEndian() || *this == utf16BigEndian(); }
    bool isCodePage() const { return *this != utf8() && !isUtf16(); }

    bool operator==(const TextEncoding&) const = default;

private:
    friend std::vector<TextEncoding> offeredEncodings();
    explicit TextEncoding(std::uint8_t row) : row_(row) {}

    std::uint8_t row_ = 0;
};

/// Every supported encoding.
std::vector<TextEncoding> offeredEncodings();

} // namespace adoube
