#include "text/opening_names.h"

#include "text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

namespace adoube {

QString localOpeningName(std::string_view english) {
    static const QRegularExpression word("[A-Z][a-z]{2}(?![1-8])|[a-z]{4}");
    QStringList parts = QString::fromUtf8(english).split(", ");
    for (QString& part : parts) {
        part = part.contains(word) ? QCoreApplication::translate("Openings", part.toUtf8().constData())
                                   : withOwnPieceLetters(part);
    }
    return parts.join(", ");
}

} // namespace adoube
