#include "storage/text_encoding.h"

#include "notation/ascii.h"

#include <array>

namespace adoube {
namespace {

struct EncodingRow {
    const char* name;
    const char* systemName;
    std::uint16_t windowsNumber;
};

constexpr auto encodingRows = std::to_array<EncodingRow>({
    {"UTF-8", "UTF-8", 65001},
    {"UTF-16LE", "UTF-16LE", 1200},
    {"UTF-16BE", "UTF-16BE", 1201},
    {"Windows-1252", "CP1252", 1252},
    {"Windows-1250", "CP1250", 1250},
    {"Windows-1251", "CP1251", 1251},
    {"Windows-1253", "CP1253", 1253},
    {"Windows-1254", "CP1254", 1254},
    {"Windows-1255", "CP1255", 1255},
    {"Windows-1256", "CP1256", 1256},
    {"Windows-1257", "CP1257", 1257},
    {"Windows-1258", "CP1258", 1258},
    {"Windows-874", "CP874", 874},
    {"ISO-8859-2", "ISO-8859-2", 28592},
    {"ISO-8859-5", "ISO-8859-5", 28595},
    {"ISO-8859-7", "ISO-8859-7", 28597},
    {"KOI8-R", "KOI8-R", 20866},
    {"IBM437", "CP437", 437},
    {"IBM850", "CP850", 850},
    {"IBM866", "CP866", 866},
    {"Macintosh", "MACINTOSH", 10000},
    {"Shift_JIS", "CP932", 932},
    {"GB18030", "GB18030", 54936},
    {"Big5", "BIG5", 950},
    {"UHC", "CP949", 949},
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

std::uint16_t TextEncoding::windowsNumber() const {
    return encodingRows[row_].windowsNumber;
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
