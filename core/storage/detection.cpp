#include "storage/detection.h"

#include "notation/ascii.h"
#include "notation/letters.h"
#include "notation/utf8.h"
#include "pgn/scanning.h"
#include "storage/transcoding.h"

#include <uchardet/uchardet.h>

#include <algorithm>
#include <memory>

namespace adoube {
namespace {

constexpr std::size_t headLength = 4096;
constexpr std::size_t largestSample = 1 << 16;
/// A longer line than this is sampled in parts.
constexpr std::size_t longestSampledLine = 1 << 16;

bool isHighByte(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

/// Whether a Windows-1251 piece letter stands before a square. Such a game may have no word to judge by.
bool hasRussianMove(std::string_view sample) {
    return std::ranges::any_of(ascii::words(sample), [](std::string_view word) {
        word.remove_prefix(std::min(word.find_first_not_of("0123456789."), word.size()));
        return word.size() >= 3 &&
               std::string_view("\xca\xcb\xd1\xd4").find(word.front()) != std::string_view::npos &&
               parseSquare(word.substr(word.size() - 2));
    });
}

std::optional<TextEncoding> askUchardet(std::string_view sample) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    QString name = QString::fromLatin1(uchardet_get_charset(detector.get()));
    // Chess files mostly come from Windows, whose code pages have the same letters as these and more symbols.
    for (const auto& [similar, page] : {std::pair("ISO-8859-9", "CP1254"),
                                        {"ISO-8859-3", "CP1254"},
                                        {"ISO-8859-13", "CP1257"},
                                        {"ISO-8859-8", "CP1255"},
                                        {"MAC-CYRILLIC", "CP1251"},
                                        {"TIS-620", "CP874"},
                                        {"EUC-KR", "CP949"}}) {
        if (name == QLatin1String(similar))
            name = QString::fromLatin1(page);
    }
    const auto encoding = TextEncoding::named(name);
    return encoding && encoding->isCodePage() ? encoding : std::nullopt;
}

} // namespace

std::optional<TextEncoding> evidentEncoding(std::string_view head) {
    for (const TextEncoding encoding :
         {TextEncoding::utf8(), TextEncoding::utf16LittleEndian(), TextEncoding::utf16BigEndian()}) {
        if (head.starts_with(byteOrderMark(encoding)))
            return encoding;
    }
    head = head.substr(0, headLength);
    std::size_t lowFirst = 0;
    std::size_t highFirst = 0;
    for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
        lowFirst += head[i] != '\0' && head[i + 1] == '\0' ? 1U : 0U;
        highFirst += head[i] == '\0' && head[i + 1] != '\0' ? 1U : 0U;
    }
    if (std::max(lowFirst, highFirst) <= std::max(head.size() / 20, 4 * std::min(lowFirst, highFirst)))
        return std::nullopt;
    return lowFirst > highFirst ? TextEncoding::utf16LittleEndian() : TextEncoding::utf16BigEndian();
}

bool isEightBit(std::string_view bytes) {
    if (utf8::isAscii(bytes))
        return false;
    std::ptrdiff_t strayLead = 0;
    while (!bytes.empty()) {
        const utf8::Character character = utf8::first(bytes);
        strayLead += (character.isStray() ? 1 : 0) - (character.length > 1 ? 1 : 0);
        bytes.remove_prefix(character.length);
    }
    return strayLead > 0;
}

bool hasStrayByte(std::string_view bytes) {
    constexpr std::size_t stride = 256;
    while (!bytes.empty()) {
        const std::string_view part = bytes.substr(0, stride);
        std::size_t at = utf8::isAscii(part) ? part.size() : 0;
        while (at < part.size()) {
            const utf8::Character character = utf8::first(bytes.substr(at));
            if (character.isStray())
                return true;
            at += character.length;
        }
        bytes.remove_prefix(at);
    }
    return false;
}

void CodePageSample::add(std::string_view bytes) {
    if (isFull())
        return;
    pending_ += bytes;
    std::string_view rest = pending_;
    while (rest.size() >= longestSampledLine) {
        const std::string_view window = rest.substr(0, longestSampledLine);
        // No encoding uses a line end or a blank within a character.
        std::size_t cut = window.find_last_of("\r\n");
        if (cut == std::string_view::npos)
            cut = std::min(window.rfind(' '), window.size() - 1);
        addLines(window.substr(0, cut + 1));
        rest.remove_prefix(cut + 1);
    }
    pending_.erase(0, pending_.size() - rest.size());
}

void CodePageSample::finish() {
    addLines(pending_);
    pending_.clear();
}

bool CodePageSample::isFull() const {
    return words_.size() >= largestSample;
}

void CodePageSample::addLines(std::string_view lines) {
    constexpr int mostRepeats = 3;
    if (!hasStrayByte(lines))
        return;
    while (!lines.empty() && !isFull()) {
        const std::string_view line = firstLine(lines);
        if (isEightBit(line)) {
            for (const std::string_view word : ascii::words(line)) {
                if (utf8::isAscii(word))
                    continue;
                if (int& count = repeats_[std::string(word)]; count < mostRepeats) {
                    ++count;
                    words_.append(word) += ' ';
                }
            }
        }
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    }
}

TextEncoding CodePageSample::likeliestCodePage() const {
    const std::string_view sample = words_;
    const TextEncoding cyrillic = *TextEncoding::named(QStringLiteral("CP1251"));
    if (hasRussianMove(sample))
        return cyrillic;
    const auto isHighLetter = [](char byte) { return isHighByte(byte) && !utf8::isContinuation(byte); };
    const auto highLetters = std::ranges::count_if(sample, isHighLetter);
    const auto guess = askUchardet(sample);
    // Latin script has an accent here and there; in the others, whole words are high bytes.
    const bool isLatin = highLetters < 3 || std::ranges::count_if(sample, ascii::isLetter) >= highLetters;
    const bool guessIsLatin = guess && utf8::first(decode("\xe4\xe4", *guess)).code == U'ä';
    if (!isLatin)
        return guess && !guessIsLatin ? *guess : cyrillic;
    // A few accents fit every Latin code page, and most files are Western European.
    return guessIsLatin && highLetters >= 12 ? *guess : TextEncoding::western();
}

bool isBinary(std::string_view head) {
    head = head.substr(0, headLength);
    // A crash may pad a file with zero bytes, and DOS ended files with Ctrl-Z.
    head = head.substr(0, head.find_last_not_of(std::string_view("\0\x1a", 2)) + 1);
    const auto isControl = [](char byte) { return !isHighByte(byte) && byte < ' ' && !ascii::isSpace(byte); };
    return static_cast<std::size_t>(std::ranges::count_if(head, isControl)) > 2 + head.size() / 20;
}

LineEnd lineEndOf(std::string_view text) {
    const std::string_view end = text.substr(firstLine(text).size());
    if (!end.starts_with('\r'))
        return LineEnd::Lf;
    return endsLine(end, 0) ? LineEnd::Cr : LineEnd::CrLf;
}

} // namespace adoube
