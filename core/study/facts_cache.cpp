#include "study/facts_cache.h"

#include "storage/safe_write.h"

#include <QDataStream>
#include <QDir>
#include <QFileInfo>
#include <algorithm>

namespace adoube {
namespace {

/// Raise the number whenever a review or factsOf() would give another result.
QByteArray formatName() {
    return QString("Adoube %1 insights 1, %2 %3")
        .arg(ADOUBE_VERSION)
        .arg(sizeof(GameFigures))
        .arg(sizeof(ErrorFact))
        .toUtf8();
}

quint64 checksumOfBytes(const QByteArray& bytes) {
    return static_cast<quint64>(digestOf({bytes.data(), static_cast<std::size_t>(bytes.size())}));
}

template <typename Item>
QByteArray bytesOf(std::span<const Item> items) {
    static_assert(std::is_trivially_copyable_v<Item>);
    return QByteArrayView(std::as_bytes(items)).toByteArray();
}

template <typename Item>
std::vector<Item> itemsIn(const QByteArray& bytes) {
    std::vector<Item> items(static_cast<std::size_t>(bytes.size()) / sizeof(Item));
    std::ranges::copy_n(std::as_bytes(std::span(bytes)).begin(),
                        std::ssize(items) * std::ptrdiff_t{sizeof(Item)},
                        std::as_writable_bytes(std::span(items)).begin());
    return items;
}

} // namespace

FactsByDigest readFactsCache(const QString& path) {
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly) || file.readLine().trimmed() != formatName())
        return {};
    const quint64 checksum = file.readLine().trimmed().toULongLong();
    const QByteArray body = file.readAll();
    FactsByDigest facts;
    if (checksum != checksumOfBytes(body))
        return facts;
    for (QDataStream stream(body); !stream.atEnd();) {
        quint64 digest = 0;
        QByteArray figures;
        QByteArray errors;
        stream >> digest >> figures >> errors;
        facts[Digest{digest}] = {0, itemsIn<GameFigures>(figures).at(0), itemsIn<ErrorFact>(errors)};
    }
    return facts;
}

void writeFactsCache(const QString& path, const FactsByDigest& facts) {
    if (path.isEmpty() || !QDir().mkpath(QFileInfo(path).path()))
        return;
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    for (const auto& [digest, each] : facts)
        stream << static_cast<quint64>(digest) << bytesOf(std::span(&each.figures, 1))
               << bytesOf(std::span(each.errors));
    writeWhole(path, formatName() + '\n' + QByteArray::number(checksumOfBytes(body)) + '\n' + body);
}

} // namespace adoube
