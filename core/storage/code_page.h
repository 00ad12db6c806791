#pragma once

#include "storage/text_encoding.h"

#include <string>
#include <string_view>

#ifndef _WIN32
#include <iconv.h>
#endif

namespace adoube {

/// Converts between UTF-8 and a code page with the system's own tables.
class CodePageConverter {
public:
    CodePageConverter(TextEncoding from, TextEncoding to);
    CodePageConverter(const CodePageConverter&) = delete;
    CodePageConverter& operator=(const CodePageConverter&) = delete;
    ~CodePageConverter();

    /// Takes from `text` and appends to `out`, until `text` is empty or begins with something that cannot be
    /// converted.
    void convert(std::string_view& text, std::string& out);

private:
#ifdef _WIN32
    std::uint16_t from_;
    std::uint16_t to_;
#else
    bool isOpen() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

    iconv_t handle_;
#endif
};

} // namespace adoube
