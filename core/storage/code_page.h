#pragma once

#include "storage/text_encoding.h"

#include <string>
#include <string_view>

/// These functions convert between UTF-8 and a code page with the system's own tables. Each takes from `text`
/// and appends to `out`, until `text` is empty or begins with something that cannot be converted.
namespace adoube {

void convertFromCodePage(TextEncoding codePage, std::string_view& text, std::string& out);
void convertToCodePage(TextEncoding codePage, std::string_view& text, std::string& out);

} // namespace adoube
