#include "storage/game_stream.h"

#include "books/book.h"
#include "notation/ascii.h"
#include "notation/utf8.h"
#include "pgn/limits.h"
#include "storage/book_member.h"
#include "storage/transcoding.h"

namespace adoube {
namespace {

/// PGN shows itself at once, but a book may have many pages before its first move.
constexpr std::size_t firstSample = std::size_t{1} << 16;
constexpr std::size_t largestSampleForNotation = std::size_t{1} << 20;

} // namespace

std::optional<FileError> openForReading(QFile& file) {
    if (file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return FileError{file.exists() ? FileFault::CannotRead : FileFault::NotFound, file.fileName(),
                     file.errorString()};
}

GameStream::GameStream(QIODevice& device, std::optional<TextEncoding> encoding)
    : unpacker_(device), override_(encoding) {}

std::optional<GameSource> GameStream::next() {
    while (!error_) {
        if (!scores_.empty()) {
            foundGame_ = true;
            GameSource score = std::move(scores_.front());
            scores_.pop_front();
            return score;
        }
        if (splitter_) {
            if (auto section = splitter_->next()) {
                foundGame_ = true;
                const TextEncoding own = encodingOf(*section);
                return GameSource{std::move(*section), own, own};
            }
            foundOtherText_ = foundOtherText_ || !ascii::trimmed(splitter_->ahead()).empty();
            if (const auto place = splitter_->overflow()) {
                const bool isGame = foundGame_ || findGame(splitter_->ahead()).game;
                error_ = FileError{
                    isGame ? FileFault::GameTooLarge : FileFault::NotChess, {}, QString::number(place->line)};
            }
            splitter_.reset();
        } else if (unpacker_.nextMember()) {
            beginMember();
        } else {
            break;
        }
    }
    return std::nullopt;
}

std::optional<FileError> GameStream::error() const {
    if (unpacker_.error())
        return unpacker_.error();
    if (error_ || foundGame_)
        return error_;
    return FileError{foundOtherText_ || isArchive() ? FileFault::NotChess : FileFault::Empty};
}

TextEncoding GameStream::encoding() const {
    return member_.evident.value_or(member_.eightBitLead > 0 ? *member_.codePage : TextEncoding::utf8());
}

void GameStream::beginMember() {
    member_ = {};
    std::string head;
    while (head.size() < 4096 && unpacker_.read(head)) {
    }
    member_.evident = override_ ? override_ : evidentEncoding(head);
    const std::string_view mark = member_.evident ? byteOrderMark(*member_.evident) : "";
    member_.hasMark = !mark.empty() && head.starts_with(mark);
    head.erase(0, member_.hasMark ? mark.size() : 0);
    if (member_.evident && member_.evident->isUtf16()) {
        member_.unconverted = std::move(head);
        holdUtf16(member_.unconverted, member_.head, *member_.evident);
    } else {
        member_.head = std::move(head);
    }
    member_.lineEnd = lineEndOf(member_.head);
    if (isBinary(member_.head))
        foundOtherText_ = true;
    else if (!takeAsBook())
        splitter_.emplace([this](std::string& held) { return supply(held); });
}

bool GameStream::readAhead(std::size_t size) {
    std::string ahead = std::exchange(member_.head, {});
    while (!member_.isExhausted && ahead.size() < size)
        member_.isExhausted = !supply(ahead);
    member_.head = std::move(ahead);
    return !member_.isExhausted;
}

bool GameStream::takeAsBook() {
    NotationCount count = countNotations(member_.head);
    for (std::size_t size = firstSample;
         !count.isConclusive() && !member_.isExhausted && size <= largestSampleForNotation; size *= 4) {
        readAhead(size);
        count = countNotations(member_.head);
    }
    if (!count.favoursDescriptive())
        return false;
    if (readAhead(limits::bookBytes + 1)) {
        error_ = FileError{FileFault::BookTooLarge};
        return true;
    }
    const std::string& bytes = member_.head;
    const bool isCodePage = !override_ && !encoding().isUtf16() && isEightBit(bytes);
    scores_ = scoresOfBook(bytes, isCodePage ? guessCodePage(bytes) : encoding());
    return !scores_.empty();
}

bool GameStream::supply(std::string& held) {
    held += std::exchange(member_.head, {});
    if (member_.isExhausted)
        return false;
    if (!member_.evident || !member_.evident->isUtf16())
        return unpacker_.read(held);
    const bool hasMore = unpacker_.read(member_.unconverted);
    (hasMore ? holdUtf16 : holdLastUtf16)(member_.unconverted, held, *member_.evident);
    return hasMore;
}

TextEncoding GameStream::encodingOf(const GameSection& section) {
    if (override_ || encoding().isUtf16())
        return encoding();
    const std::string bytes = section.before + section.text + section.after;
    if (!isEightBit(bytes)) {
        member_.eightBitLead -= utf8::isAscii(bytes) ? 0 : 1;
        return TextEncoding::utf8();
    }
    ++member_.eightBitLead;
    if (!member_.codePage)
        member_.codePage = guessCodePage(bytes + std::string(splitter_->ahead()));
    return *member_.codePage;
}

} // namespace adoube
