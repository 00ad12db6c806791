#include "storage/file_stamp.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace adoube {

bool FileStamp::matches(QIODevice& device) const {
    // A stamp restored from a version 1 snapshot is an MD5 hash.
    if (digest.size() != QCryptographicHash::hashLength(QCryptographicHash::Md5))
        return stampOf(device) == *this;
    QCryptographicHash hash(QCryptographicHash::Md5);
    return hash.addData(&device) && hash.result() == digest;
}

FileStamp stampOf(Digest digest) {
    QByteArray bytes(sizeof digest, '\0');
    qToBigEndian(static_cast<quint64>(digest), bytes.data());
    return {bytes};
}

FileStamp stampOf(QIODevice& device) {
    Digester digester;
    std::string chunk(1 << 18, '\0');
    for (qint64 count = 0; (count = device.read(chunk.data(), std::ssize(chunk))) > 0;)
        digester.add({chunk.data(), static_cast<std::size_t>(count)});
    return stampOf(digester.digest());
}

} // namespace adoube
