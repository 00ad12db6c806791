#include "storage/file_bytes.h"

#include "notation/ascii.h"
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

/// Whether nothing need be put between two games, since they stand as they stood.
bool wereNeighbours(const GameRecord& first, const GameRecord& second) {
    if (!pgnSourceOf(first) || !pgnSourceOf(second))
        return false;
    const GameSection& earlier = first.source()->section;
    return earlier.endOffset() == second.source()->section.offset &&
           ((keepsItsText(first) && keepsItsText(second)) ||
            missingGap(earlier.text + earlier.after, LineEnd::Lf).empty());
}

class Assembler {
public:
    explicit Assembler(const GameFile& file) : file_(file) {}

    Expected<std::string, char32_t> run() && {
        for (std::size_t i = 0; i < file_.games.size() && !lacking_; ++i) {
            if (i > 0 && !wereNeighbours(file_.games[i - 1], file_.games[i]))
                held_ += missingGap(held_, file_.lineEnd);
            add(file_.games[i]);
        }
        if (lacking_)
            return *lacking_;
        std::string bytes = release(std::move(held_), file_.encoding);
        return std::move(bytes.insert(0, file_.hasByteOrderMark ? byteOrderMark(file_.encoding) : ""));
    }

private:
    void add(const GameRecord& record) {
        const GameSource* const source = pgnSourceOf(record);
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
        else if (!lacking_)
            lacking_ = bytes.error();
    }

    const GameFile& file_;
    std::string held_;
    std::optional<char32_t> lacking_;
};

} // namespace

Expected<std::string, char32_t> bytesOf(const GameFile& file) {
    return Assembler(file).run();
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
