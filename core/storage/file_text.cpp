#include "storage/file_text.h"

#include "books/book.h"
#include "notation/ascii.h"
#include "notation/utf8.h"
#include "storage/detection.h"
#include "storage/transcoding.h"

namespace adoube {

bool FileText::read(std::string& text) {
    if (!isInMember_ && !beginMember())
        return false;
    if (!unpacker_.isArchive()) {
        text += std::exchange(pending_, {});
        return unpacker_.read(text);
    }
    isInMember_ = unpacker_.read(pending_);
    convert(text);
    if (!isInMember_)
        text += "\n\n";
    return true;
}

bool FileText::beginMember() {
    constexpr std::size_t sampleSize = 1 << 16;
    while (!holdsBook_ && unpacker_.nextMember()) {
        pending_.clear();
        while (pending_.size() < sampleSize && unpacker_.read(pending_)) {
        }
        evident_ = chosen_ ? chosen_ : evidentEncoding(pending_);
        codePage_ = chosen_;
        if (const std::string_view mark = evident_ ? byteOrderMark(*evident_) : "";
            pending_.starts_with(mark))
            pending_.erase(0, mark.size());
        std::string sample;
        if (std::string utf16 = pending_; evident_ && evident_->isUtf16())
            holdUtf16(utf16, sample, *evident_);
        else
            sample = std::move(utf16);
        holdsBook_ = unpacker_.isArchive() && countNotations(sample).favoursDescriptive();
        isInMember_ = !holdsBook_ && !isBinary(sample);
        if (isInMember_)
            return true;
    }
    return false;
}

void FileText::convert(std::string& text) {
    if (evident_ && evident_->isUtf16()) {
        (isInMember_ ? holdUtf16 : holdLastUtf16)(pending_, text, *evident_);
        return;
    }
    // No encoding uses a blank or a line end within a character.
    const std::size_t lastBreak = pending_.find_last_of('\n') != std::string::npos
                                      ? pending_.find_last_of('\n')
                                      : pending_.find_last_of(" \r");
    const std::size_t size = isInMember_ && lastBreak != std::string::npos ? lastBreak + 1 : pending_.size();
    const std::string_view whole = std::string_view(pending_).substr(0, size);
    if (utf8::isAscii(whole)) {
        text += whole;
    } else {
        if (!codePage_ && !eightBitLinesOf(whole).empty())
            codePage_ = guessCodePage(whole);
        for (const std::string_view line : ascii::split(whole, '\n'))
            text.append(chosen_ || isEightBit(line)
                            ? decode(line, codePage_.value_or(TextEncoding::western()))
                            : line) += '\n';
        text.pop_back();
    }
    pending_.erase(0, size);
}

std::string eightBitLinesOf(std::string_view text) {
    std::string lines;
    for (const std::string_view line : ascii::split(utf8::isAscii(text) ? "" : text, '\n')) {
        if (isEightBit(line))
            lines.append(line) += '\n';
    }
    return lines;
}

} // namespace adoube
