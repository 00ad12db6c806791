#include "storage/file_bytes.h"

#include "notation/ascii.h"
#include "notation/utf8.h"
#include "pgn/scanning.h"
#include "pgn/writer.h"
#include "storage/transcoding.h"

namespace adoube {
namespace {

std::string_view lineEndText(LineEnd lineEnd) {
    return EnumArray<LineEnd, std::string_view, 3>{{"\n", "\r\n", "\r"}}[lineEnd];
}

std::string withLineEnds(std::string_view text, LineEnd lineEnd) {
    std::string converted;
    for (const char byte : text)
        converted += byte == '\n' ? lineEndText(lineEnd) : std::string_view(&byte, 1);
    return converted;
}

/// The line ends that `held` lacks before another game may follow.
std::string missingGap(std::string_view held, LineEnd lineEnd) {
    int lineEnds = held.empty() ? 2 : 0;
    for (std::size_t i = held.size(); i > 0 && lineEnds < 2 && isLineEndByte(held[i - 1]); --i)
        lineEnds += endsLine(held, i - 1) ? 1 : 0;
    return withLineEnds(std::string(static_cast<std::size_t>(2 - lineEnds), '\n'), lineEnd);
}

/// Null for a game that has no place among PGN's bytes.
const GameSource* pgnSourceOf(const GameRecord& record) {
    const GameSource* const source = record.source();
    return source && source->notation == SourceNotation::Algebraic ? source : nullptr;
}

bool keepsItsText(const GameRecord& record) {
    return record.isUnedited() && record.form() != GameForm::PositionLine;
}

/// Where a game stood in its file.
struct Footprint {
    std::uint64_t offset = 0;
    std::uint64_t endOffset = 0;
    bool keepsText = true;
    bool endsInGap = false;

    /// Whether nothing need be put between the two games, since they stand as they stood.
    bool precedes(const Footprint& next) const {
        return endOffset == next.offset && ((keepsText && next.keepsText) || endsInGap);
    }
};

std::optional<Footprint> footprintOf(const GameRecord& record) {
    const GameSource* const source = pgnSourceOf(record);
    if (!source)
        return std::nullopt;
    const GameSection& section = source->section;
    return Footprint{section.offset, section.endOffset(), keepsItsText(record),
                     missingGap(section.text + section.after, LineEnd::Lf).empty()};
}

class Assembler {
public:
    Assembler(const GameFile& file, const ByteSink& sink) : file_(file), sink_(sink) {}

    std::optional<FileError> run() && {
        isOpen_ = sink_(file_.hasByteOrderMark ? byteOrderMark(file_.encoding) : "");
        for (const GameSequence::Run& games : file_.games.runs()) {
            for (std::size_t place = games.place; place < games.place + games.count && isOpen_ && !error_;
                 ++place)
                addGame(*games.volume, place);
        }
        if (!error_)
            sink_(release(std::move(held_), file_.encoding));
        return error_;
    }

private:
    void addGame(const Volume& volume, std::size_t place) {
        constexpr std::size_t pieceSize = 1 << 20;
        if (volume.stored() && IndexedGame(volume.index(), place).entry().form != GameForm::PositionLine) {
            addStored(volume, place);
        } else {
            const GameRecord record = volume.record(place);
            follow(footprintOf(record));
            add(record);
        }
        // The last line ends stay, to show what gap is missing.
        const std::size_t cut = held_.size() > pieceSize ? held_.find_last_not_of("\r\n") : std::string::npos;
        if (cut != std::string::npos && utf8::isAscii({&held_[cut], 1})) {
            isOpen_ = sink_(release(held_.substr(0, cut), file_.encoding));
            held_.erase(0, cut);
        }
    }

    void follow(const std::optional<Footprint>& next) {
        if (!last_ || !next || !last_->precedes(*next))
            held_ += missingGap(held_, file_.lineEnd);
        last_ = next;
    }

    void addStored(const Volume& volume, std::size_t place) {
        const auto [begin, end] = volume.sectionOf(place);
        const StoredText& stored = *volume.stored();
        // Neighbours share one reading of their batch; a game out of order is fetched alone.
        const bool isInOrder = last_ && last_->endOffset == stored.offset + begin;
        if (isInOrder && std::exchange(volumeRead_, &volume) != &volume)
            volumeText_ = stored.store->read(stored.position, stored.size);
        const std::string alone =
            volumeRead_ == &volume ? "" : stored.store->read(stored.position + begin, end - begin);
        const std::string_view section =
            volumeRead_ == &volume
                ? std::string_view(volumeText_).substr(std::min(begin, volumeText_.size()), end - begin)
                : alone;
        if (Segment::checksumOf(section) != volume.index().parts().extents[place].checksum) {
            error_ = FileError{FileFault::TextChanged};
            return;
        }
        follow(Footprint{stored.offset + begin, stored.offset + end, true,
                         missingGap(section, LineEnd::Lf).empty()});
        if (stored.store->encoding() == file_.encoding)
            held_ += section;
        else
            addText(decode(section, stored.decoding.of(section)));
    }

    void add(const GameRecord& record) {
        const GameSource* const source = pgnSourceOf(record);
        if (record.isLost())
            error_ = FileError{FileFault::TextChanged};
        if (!source) {
            addText(withLineEnds(writeGame(record.game()), file_.lineEnd));
            return;
        }
        addKept(source->section.before, *source);
        if (keepsItsText(record)) {
            addKept(source->section.text, *source);
        } else {
            if (!held_.empty() && !isLineEndByte(held_.back()))
                held_ += lineEndText(file_.lineEnd);
            addText(withLineEnds(ascii::trimmed(writeGame(record.game())), file_.lineEnd));
            if (emptyLineLength(source->section.after) == 0)
                held_ += lineEndText(file_.lineEnd);
        }
        addKept(source->section.after, *source);
    }

    void addKept(std::string_view bytes, const GameSource& source) {
        if (source.fileEncoding == file_.encoding)
            held_ += bytes;
        else
            addText(decode(bytes, source.encoding));
    }

    void addText(std::string_view utf8) {
        if (const auto bytes = encode(utf8, file_.encoding))
            held_ += *bytes;
        else if (!error_)
            error_ = FileError{FileFault::Unencodable, {}, QString::fromUcs4(&bytes.error(), 1)};
    }

    const GameFile& file_;
    const ByteSink& sink_;
    std::string held_;
    std::optional<Footprint> last_;
    const Volume* volumeRead_ = nullptr;
    std::string volumeText_;
    bool isOpen_ = true;
    std::optional<FileError> error_;
};

} // namespace

std::optional<FileError> writeBytesOf(const GameFile& file, const ByteSink& sink) {
    return Assembler(file, sink).run();
}

std::string withGameAppended(std::string bytes, const Game& game) {
    const TextEncoding encoding =
        evidentEncoding(bytes).value_or(isEightBit(bytes) ? guessCodePage(bytes) : TextEncoding::utf8());
    std::string held;
    if (encoding.isUtf16())
        holdLastUtf16(bytes, held, encoding);
    else
        held = std::move(bytes);
    const LineEnd lineEnd = lineEndOf(held);
    const std::string text = missingGap(held, lineEnd) + withLineEnds(writeGame(game), lineEnd);
    // Nobody is there to ask, and a game in UTF-8 reads well among others that are not.
    const auto encoded = encode(text, encoding);
    held += encoded ? *encoded : text;
    return release(std::move(held), encoding);
}

} // namespace adoube
