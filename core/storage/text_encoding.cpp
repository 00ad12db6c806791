#include "storage/text_encoding.h"

#include "notation/ascii.h"

#include <array>

namespace adoube {
namespace {

struct EncodingRow {
    const char* name;
    const char* systemName;
};

constexpr auto encodingRows = std::to_array<EncodingRow>({
    {"UTF-8", "UTF-8"},
    {"UTF-16LE", "UTF-16LE"},
    {"UTF-16BE", "UTF-16BE"},
    {"Windows-1252", "CP1252"},
    {"Windows-1250", "CP1250"},
    {"Windows-1251", "CP1251"},
    {"Windows-1253", "CP1253"},
    {"Windows-1254", "CP1254"},
    {"Windows-1255", "CP1255"},
    {"Windows-1256", "CP1256"},
    {"Windows-1257", "CP1257"},
    {"Windows-1258", "CP1258"},
    {"Windows-874", "CP874"},
    {"ISO-8859-2", "ISO-8859-2"},
    {"ISO-8859-5", "ISO-8859-5"},
    {"ISO-8859-7", "ISO-8859-7"},
    {"KOI8-R", "KOI8-R"},
    {"IBM437", "CP437"},
    {"IBM850", "CP850"},
    {"IBM866", "CP866"},
    {"Macintosh", "MACINTOSH"},
    {"Shift_JIS", "CP932"},
    {"GB18030", "GB18030"},
    {"Big5", "BIG5"},
    {"UHC", "CP949"},
});

std::string comparableName(std::string_view name) {
    std::string letters = ascii::lowered(name);
    std::erase_if(letters, [](char c) { return !ascii::isLetter(c) && !ascii::isDigit(c); });
    return letters;
}

} // namespace

std::optional<TextEncoding> TextEncoding::named(const QString& name) {
    const std::string wanted = comparableName(name.toStdString());
    if (wanted == "latin1" || wanted == "iso88591")
        return western();
    for (const TextEncoding encoding : offeredEncodings()) {
        const EncodingRow& row = encodingRows[encoding.row_];
        if (wanted == comparableName(row.name) || wanted == comparableName(row.systemName))
            return encoding;
    }
    return std::nullopt;
}

QString TextEncoding::name() const {
    return QString::fromLatin1(encodingRows[row_].name);
}

const char* TextEncoding::systemName() const {
    return encodingRows[row_].systemName;
}

std::vector<TextEncoding> offeredEncodings() {
    std::vector<TextEncoding> encodings;
    encodings.reserve(encodingRows.size());
    for (std::size_t row = 0; row < encodingRows.size(); ++row)
        encodings.push_back(TextEncoding(static_cast<std::uint8_t>(row)));
    return encodings;
}

} // namespace adoube
