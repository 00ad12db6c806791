#include "storage/index_file.h"
#include "storage/file_sharing.h"

#include <QDataStream>
#include <QDateTime>
#include <QDir>

#include <cstring>

namespace adoube {
namespace {

/// The number changes with the layout of the directory. BlockIndex has a version of its own.
constexpr std::string_view indexHeading = "Adoube index 2\n";

struct IndexTrailer {
    Digest formatDigest{};
    std::uint64_t directoryPosition = 0;
    std::uint64_t directorySize = 0;
    Digest directoryDigest{};
};

template <typename Item>
std::string_view rawBytesOf(std::span<const Item> items) {
    static_assert(std::has_unique_object_representations_v<Item>);
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

QString storedNameOf(const std::optional<TextEncoding>& encoding) {
    return encoding ? encoding->name() : QString();
}

std::string packed(const IndexDirectory& directory) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << directory.metadata.size << directory.metadata.modified << directory.metadata.changed
        << directory.stamp.digest << directory.isArchive << directory.hasByteOrderMark << directory.lineEnd
        << directory.decoding.codePage.name() << storedNameOf(directory.decoding.chosen)
        << storedNameOf(directory.guessedEncoding) << directory.damage.value_or(QString())
        << QByteArrayView(rawBytesOf(std::span(directory.rows))).toByteArray();
    return bytes.toStdString();
}

IndexDirectory unpacked(std::string_view bytes) {
    QDataStream in(QByteArrayView(bytes).toByteArray());
    in.setVersion(QDataStream::Qt_6_0);
    IndexDirectory directory;
    QString codePage;
    QString chosen;
    QString guessed;
    QString damage;
    QByteArray rows;
    in >> directory.metadata.size >> directory.metadata.modified >> directory.metadata.changed >>
        directory.stamp.digest >> directory.isArchive >> directory.hasByteOrderMark >> directory.lineEnd >>
        codePage >> chosen >> guessed >> damage >> rows;
    directory.decoding = {TextEncoding::named(codePage).value_or(TextEncoding::western()),
                          TextEncoding::named(chosen)};
    directory.guessedEncoding = TextEncoding::named(guessed);
    if (!damage.isEmpty())
        directory.damage = damage;
    directory.rows.resize(static_cast<std::size_t>(rows.size()) / sizeof(BatchRow));
    std::copy_n(rows.constData(), std::span(directory.rows).size_bytes(),
                reinterpret_cast<char*>(directory.rows.data()));
    return directory;
}

} // namespace

std::optional<IndexFile> IndexFile::open(const QString& path) {
    IndexFile index;
    const auto file = openLargeFile(path);
    if (!file->isOpen())
        return std::nullopt;
    index.size_ = static_cast<std::uint64_t>(file->size());
    index.store_ = std::make_shared<TextStore>(file);
    IndexTrailer trailer;
    if (index.size_ < sizeof trailer || index.store_->read(0, indexHeading.size()) != indexHeading)
        return std::nullopt;
    const std::string end = index.store_->read(index.size_ - sizeof trailer, sizeof trailer);
    std::memcpy(&trailer, end.data(), end.size());
    const auto directory =
        index.checked(trailer.directoryPosition, trailer.directorySize, trailer.directoryDigest);
    if (trailer.formatDigest != BlockIndex::formatDigest() || !directory)
        return std::nullopt;
    index.directory_ = unpacked(*directory);
    file->setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return index;
}

std::optional<BlockIndex> IndexFile::blockIndexOf(const BatchRow& row) const {
    auto bytes = checked(row.indexPosition, row.indexSize, row.indexDigest);
    if (!bytes)
        return std::nullopt;
    const auto owner = std::make_shared<const std::string>(std::move(*bytes));
    return BlockIndex(*owner, owner);
}

bool IndexFile::hasTextOf(const BatchRow& row) const {
    return checked(row.textPosition, row.textSize, row.textDigest).has_value();
}

std::optional<std::string> IndexFile::checked(std::uint64_t position, std::uint64_t size,
                                              Digest digest) const {
    if (position > size_ || size > size_ - position)
        return std::nullopt;
    std::string part = store_->read(position, size);
    return digestOf(part) == digest ? std::optional(std::move(part)) : std::nullopt;
}

bool renameOver(QTemporaryFile& file, const QString& path) {
    // The file is not synced, because the digests detect any damage from a power cut.
    removeShared(path);
    if (!file.rename(path))
        return false;
    file.setAutoRemove(false);
    return true;
}

IndexWriter::IndexWriter(const QString& path, Mode mode)
    : path_(path), mode_(mode), temporary_(path), extended_(path) {
    if (mode == Mode::Extend) {
        hasFailed_ = !extended_.open(QIODevice::Append | QIODevice::ExistingOnly);
        size_ = static_cast<std::uint64_t>(extended_.size());
        return;
    }
    hasFailed_ = path.isEmpty() || !QDir().mkpath(QFileInfo(path).path()) || !temporary_.open();
    append(indexHeading);
}

std::uint64_t IndexWriter::append(std::string_view bytes) {
    constexpr std::size_t alignment = 8;
    const std::string padding((alignment - bytes.size() % alignment) % alignment, '\0');
    for (const std::string_view part : {bytes, std::string_view(padding)})
        hasFailed_ =
            hasFailed_ || file().write(std::to_address(part.begin()), std::ssize(part)) != std::ssize(part);
    return std::exchange(size_, size_ + bytes.size() + padding.size());
}

bool IndexWriter::publish(const IndexDirectory& directory) {
    const std::string bytes = packed(directory);
    const IndexTrailer trailer{BlockIndex::formatDigest(), append(bytes), bytes.size(), digestOf(bytes)};
    append(rawBytesOf(std::span(&trailer, 1)));
    return !hasFailed_ && file().flush() && (mode_ == Mode::Extend || renameOver(temporary_, path_));
}

} // namespace adoube
