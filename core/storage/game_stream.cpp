#include "storage/game_stream.h"

#include "notation/ascii.h"
#include "notation/utf8.h"
#include "pgn/limits.h"
#include "pgn/scanning.h"
#include "storage/book_member.h"
#include "storage/transcoding.h"
#include "storage/whole_games.h"

#include <QBuffer>

namespace adoube {

std::optional<FileError> openForReading(QFile& file) {
#ifdef Q_OS_WIN
    // Through a FILE pointer, Qt would report the end of a pipe as an error.
    if (file.fileName() == standardInputPath && file.open(fileno(stdin), QIODevice::ReadOnly))
        return std::nullopt;
#endif
    if (file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return FileError{file.exists() ? FileFault::CannotRead : FileFault::NotFound, file.fileName(),
                     file.errorString()};
}

GameStream::GameStream(QIODevice& device, std::optional<TextEncoding> encoding, std::stop_token stop)
    : source_(device, encoding, std::move(stop)) {}

std::optional<GameSource> GameStream::next() {
    while (!error_) {
        if (!found_.empty()) {
            GameSource game = std::move(found_.front());
            found_.pop_front();
            foundGame_ = true;
            foundBook_ = foundBook_ || game.notation == SourceNotation::Descriptive;
            return game;
        }
        if (splitter_) {
            if (auto section = splitter_->next())
                take(std::move(*section));
            else
                endMember();
        } else if (source_.nextMember()) {
            beginMember();
        } else {
            break;
        }
    }
    return std::nullopt;
}

std::optional<FileError> GameStream::error() const {
    // A damaged archive still opens, so its error must not hide a fatal one.
    if (source_.error() && (!error_ || source_.error()->fault != FileFault::DamagedArchive))
        return source_.error();
    if (error_ || foundGame_)
        return error_;
    return FileError{foundOtherText_ || isArchive() ? FileFault::NotChess : FileFault::Empty};
}

TextEncoding GameStream::encoding() const {
    return source_.evidentEncoding().value_or(eightBitLead_ > 0 ? codePage_ : TextEncoding::utf8());
}

void GameStream::beginMember() {
    eightBitLead_ = 0;
    if (source_.isBinary())
        foundOtherText_ = true;
    else if (!takeAsBook())
        splitter_.emplace([this](std::string& held) { return source_.read(held); });
}

void GameStream::endMember() {
    foundOtherText_ = foundOtherText_ || !ascii::trimmed(splitter_->ahead()).empty();
    if (const auto place = splitter_->overflow()) {
        const bool isGame = foundGame_ || findGame(splitter_->ahead()).game;
        error_ = FileError{
            isGame ? FileFault::GameTooLarge : FileFault::NotChess, {}, QString::number(place->line)};
    }
    splitter_.reset();
}

bool GameStream::takeAsBook() {
    if (!beginsAsBook(source_))
        return false;
    const std::string_view held = source_.peek(limits::bookBytes + 1);
    if (held.size() > limits::bookBytes) {
        error_ = FileError{FileFault::BookTooLarge};
        return true;
    }
    found_ = gamesOfBook(decode(held, source_.decodingFor(held).of(held)));
    return !found_.empty();
}

void GameStream::take(GameSection section) {
    if (source_.isMemberDamaged() && splitter_->ahead().empty() && !isWholeGame(section))
        return;
    const std::string held = section.before + section.text + section.after;
    const TextEncoding own = source_.decodingFor(held).of(held);
    if (own.isCodePage()) {
        codePage_ = own;
        ++eightBitLead_;
    } else if (!utf8::isAscii(held)) {
        --eightBitLead_;
    }

    // Descriptive text that becomes a game must not also be saved as text between games.
    const TextPlace start{section.place.line - placeAfter({}, section.before).line + 1, 1};
    if (mayHoldScores(section.before) && takeScores(section.before, start))
        section.offset += std::exchange(section.before, {}).size();
    const std::size_t turn = found_.size();
    if (mayHoldScores(section.after) && takeScores(section.after, placeAfter(section.place, section.text)))
        section.after.clear();
    found_.insert(found_.begin() + static_cast<std::ptrdiff_t>(turn),
                  GameSource{std::move(section), own, own});
}

bool GameStream::takeScores(std::string_view held, TextPlace place) {
    std::deque<GameSource> scores = gamesOfBook(decode(held, source_.decodingFor(held).of(held)), place);
    std::ranges::move(scores, std::back_inserter(found_));
    return !scores.empty();
}

TextEncoding encodingOfFile(std::string_view bytes) {
    // Most files are ASCII or UTF-8 throughout, and need not be cut into games.
    if (!hasStrayByte(bytes))
        return evidentEncoding(bytes).value_or(TextEncoding::utf8());
    QBuffer device;
    device.setData(QByteArrayView(bytes).toByteArray());
    device.open(QIODevice::ReadOnly);
    GameStream stream(device);
    while (stream.next()) {
    }
    return stream.encoding();
}

} // namespace adoube
