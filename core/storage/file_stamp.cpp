#include "storage/file_stamp.h"

#include <QCryptographicHash>

namespace adoube {

FileStamp stampOf(std::string_view bytes) {
    return {QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Md5)};
}

FileStamp stampOf(QIODevice& device) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(&device);
    return {hash.result()};
}

} // namespace adoube
