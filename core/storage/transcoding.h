#pragma once

#include "rules/expected.h"
#include "storage/text_encoding.h"

#include <string>
#include <string_view>

/// These functions convert between encodings. "Held" bytes are the form in which a file's text is kept in
/// memory. They are the file's own bytes, except that UTF-16 is held as UTF-8, extended so that even a lone
/// surrogate or an odd last byte can be restored.
namespace adoube {

/// Converts held bytes to UTF-8. The result is valid even if the input is not.
std::string decode(std::string_view held, TextEncoding encoding);
/// Converts UTF-8 to held bytes, or returns the first character that the encoding lacks.
Expected<std::string, char32_t> encode(std::string_view utf8, TextEncoding encoding);

/// Converts the front of `utf16`, removes it, and appends it to `held`. Up to three bytes stay, since they
/// may begin a surrogate pair. `encoding` gives the byte order.
void convertUtf16(std::string& utf16, std::string& held, TextEncoding encoding);
/// Like convertUtf16(), but for the end of a file, so it converts every byte.
void convertLastUtf16(std::string& utf16, std::string& held, TextEncoding encoding);
/// Converts held bytes to those that are written to disk. Only UTF-16 changes.
std::string toDiskBytes(std::string held, TextEncoding encoding);

/// The byte order mark as it is on disk. It is empty for a code page.
std::string_view byteOrderMark(TextEncoding encoding);

} // namespace adoube
