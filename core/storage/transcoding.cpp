#include "storage/transcoding.h"

#include "notation/utf8.h"
#include "storage/code_page.h"

namespace adoube {
namespace {

/// UTF-8 never uses this byte. It marks the odd last byte of a truncated UTF-16 file, whose bits follow in
/// two continuation bytes.
constexpr char oddByteMark = '\xf8';

char32_t unitAt(std::string_view bytes, std::size_t at, TextEncoding encoding) {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return encoding == TextEncoding::utf16BigEndian() ? first << 8 | second : second << 8 | first;
}

void appendUnit(std::string& bytes, char32_t unit, TextEncoding encoding) {
    const auto high = static_cast<char>(unit >> 8);
    const auto low = static_cast<char>(unit);
    bytes += encoding == TextEncoding::utf16BigEndian() ? std::string{high, low} : std::string{low, high};
}

char32_t lowBits(char byte, int count) {
    return static_cast<unsigned char>(byte) & ((1U << count) - 1);
}

/// Like utf8::first(), but a lone surrogate and the odd byte have codes too.
utf8::Character firstHeld(std::string_view held) {
    const utf8::Character character = utf8::first(held);
    if (!character.isStray() || held.size() < 3)
        return character;
    const char32_t low = lowBits(held[1], 6) << 6 | lowBits(held[2], 6);
    return {held.front() == oddByteMark ? low : 0xd000 | low, 3};
}

std::string decodeHeldUtf16(std::string_view held) {
    std::string text;
    for (; !held.empty(); held.remove_prefix(firstHeld(held).length))
        utf8::append(text, utf8::first(held).isStray() ? 0xfffd : utf8::first(held).code);
    return text;
}

} // namespace

std::string decode(std::string_view held, TextEncoding encoding) {
    if (!encoding.isCodePage() || utf8::isAscii(held))
        return encoding.isUtf16() ? decodeHeldUtf16(held) : utf8::repaired(held);
    CodePageConverter converter(encoding, TextEncoding::utf8());
    std::string text;
    for (converter.convert(held, text); !held.empty(); converter.convert(held, text)) {
        text += utf8::repaired(held.substr(0, 1));
        held.remove_prefix(1);
    }
    return text;
}

Expected<std::string, char32_t> encode(std::string_view utf8, TextEncoding encoding) {
    if (!encoding.isCodePage() || utf8::isAscii(utf8))
        return std::string(utf8);
    std::string bytes;
    CodePageConverter(TextEncoding::utf8(), encoding).convert(utf8, bytes);
    if (!utf8.empty())
        return utf8::first(utf8).code;
    return bytes;
}

void convertUtf16(std::string& utf16, std::string& held, TextEncoding encoding) {
    std::size_t at = 0;
    for (; at + 4 <= utf16.size(); at += 2) {
        char32_t code = unitAt(utf16, at, encoding);
        if (const char32_t next = unitAt(utf16, at + 2, encoding); code >> 10 == 0x36 && next >> 10 == 0x37) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        utf8::append(held, code);
    }
    utf16.erase(0, at);
}

void convertLastUtf16(std::string& utf16, std::string& held, TextEncoding encoding) {
    convertUtf16(utf16, held, encoding);
    if (utf16.size() >= 2)
        utf8::append(held, unitAt(utf16, 0, encoding));
    if (utf16.size() % 2 == 1) {
        const auto odd = static_cast<unsigned char>(utf16.back());
        held += {oddByteMark, static_cast<char>(0x80 | odd >> 6), static_cast<char>(0x80 | (odd & 0x3f))};
    }
    utf16.clear();
}

std::string toDiskBytes(std::string held, TextEncoding encoding) {
    if (!encoding.isUtf16())
        return held;
    std::string bytes;
    for (std::string_view rest = held; !rest.empty(); rest.remove_prefix(firstHeld(rest).length)) {
        const char32_t code = firstHeld(rest).code;
        if (rest.front() == oddByteMark && rest.size() == 3) {
            // An odd byte anywhere but last would misalign all that follows.
            bytes += static_cast<char>(code);
        } else if (code >= 0x10000) {
            appendUnit(bytes, 0xd800 | (code - 0x10000) >> 10, encoding);
            appendUnit(bytes, 0xdc00 | (code & 0x3ff), encoding);
        } else {
            appendUnit(bytes, code, encoding);
        }
    }
    return bytes;
}

std::string_view byteOrderMark(TextEncoding encoding) {
    if (encoding.isUtf16())
        return encoding == TextEncoding::utf16BigEndian() ? "\xfe\xff" : "\xff\xfe";
    return encoding.isCodePage() ? "" : "\xef\xbb\xbf";
}

} // namespace adoube
