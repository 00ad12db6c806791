#pragma once

#include "rules/expected.h"
#include "storage/text_encoding.h"

#include <string>
#include <string_view>

/// Games are held in bytes that extend ASCII. For UTF-16 those are UTF-8, stretched so that even a lone
/// surrogate or an odd last byte comes back as it was.
namespace adoube {

/// Valid UTF-8, whatever the held bytes are.
std::string decode(std::string_view held, TextEncoding encoding);
/// The bytes to hold, or the first character that the encoding lacks.
Expected<std::string, char32_t> encode(std::string_view utf8, TextEncoding encoding);

/// Moves the whole characters at the front of `utf16` to the end of `held`.
void holdUtf16(std::string& utf16, std::string& held, TextEncoding encoding);
/// The same for what is left at the end of a file.
void holdLastUtf16(std::string& utf16, std::string& held, TextEncoding encoding);
/// The bytes for the disk.
std::string release(std::string held, TextEncoding encoding);

/// As it is on the disk; empty for a code page.
std::string_view byteOrderMark(TextEncoding encoding);

} // namespace adoube
