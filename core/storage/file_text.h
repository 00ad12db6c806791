#pragma once

#include "storage/text_encoding.h"
#include "storage/unpacker.h"

namespace adoube {

/// The text of a file that is to be indexed: a plain file's own bytes, less its mark, or all the files of an
/// archive in UTF-8, one after another.
class FileText {
public:
    /// `chosen` overrides detection.
    FileText(QIODevice& device, std::optional<TextEncoding> chosen) : unpacker_(device), chosen_(chosen) {}

    /// Appends more. False at the end.
    bool read(std::string& text);

    /// Whether an archive has turned out to hold a text in descriptive notation, which has to be read whole.
    bool holdsBook() const { return holdsBook_; }
    /// Without a path.
    const std::optional<FileError>& error() const { return unpacker_.error(); }

private:
    bool beginMember();
    void convert(std::string& text);

    Unpacker unpacker_;
    std::optional<TextEncoding> chosen_;
    std::optional<TextEncoding> evident_;
    std::optional<TextEncoding> codePage_;
    std::string pending_; ///< read, and not yet passed on
    bool isInMember_ = false;
    bool holdsBook_ = false;
};

/// Those that are a code page's rather than UTF-8.
std::string eightBitLinesOf(std::string_view text);

} // namespace adoube
