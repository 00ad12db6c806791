#include "storage/code_page.h"

#include <array>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <cerrno>
#endif

namespace adoube {

#ifdef _WIN32

namespace {

/// Converts one character, or returns an empty string if the bytes are not a whole character.
std::string recoded(std::string_view bytes, UINT from, UINT to) {
    std::array<wchar_t, 2> wide{};
    std::array<char, 8> result{};
    const int units = MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, bytes.data(),
                                          static_cast<int>(bytes.size()), wide.data(), wide.size());
    const int size =
        WideCharToMultiByte(to, 0, wide.data(), units, result.data(), result.size(), nullptr, nullptr);
    return {result.data(), static_cast<std::size_t>(size)};
}

} // namespace

CodePageConverter::CodePageConverter(TextEncoding from, TextEncoding to)
    : from_(from.windowsNumber()), to_(to.windowsNumber()) {}

CodePageConverter::~CodePageConverter() = default;

void CodePageConverter::convert(std::string_view& text, std::string& out) {
    constexpr std::size_t longestCharacter = 4;
    for (std::size_t length = 1; length <= std::min(longestCharacter, text.size()); ++length) {
        const std::string_view bytes = text.substr(0, length);
        const std::string character = recoded(bytes, from_, to_);
        // Windows replaces a character that the code page lacks with a similar one, which converting back
        // shows.
        if (!character.empty() && (to_ == CP_UTF8 || recoded(character, to_, from_) == bytes)) {
            out += character;
            text.remove_prefix(std::exchange(length, 0));
        }
    }
}

#else

CodePageConverter::CodePageConverter(TextEncoding from, TextEncoding to)
    : handle_(iconv_open(to.systemName(), from.systemName())) {}

CodePageConverter::~CodePageConverter() {
    if (isOpen())
        iconv_close(handle_);
}

void CodePageConverter::convert(std::string_view& text, std::string& out) {
    std::array<char, 4096> buffer{};
    for (bool isFull = isOpen(); isFull;) {
        char* source = const_cast<char*>(text.data()); // iconv only reads it.
        std::size_t left = text.size();
        char* target = buffer.data();
        std::size_t room = buffer.size() / 2;
        isFull =
            iconv(handle_, &source, &left, &target, &room) == static_cast<std::size_t>(-1) && errno == E2BIG;
        if (!isFull) {
            // Some code pages hold a letter back in case an accent follows.
            room = buffer.size() / 2;
            iconv(handle_, nullptr, nullptr, &target, &room);
        }
        out.append(buffer.data(), target);
        text.remove_prefix(text.size() - left);
    }
}

#endif

} // namespace adoube
