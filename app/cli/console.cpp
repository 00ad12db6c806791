#include "cli/console.h"

#include <algorithm>
#include <cstdio>

namespace adoube::cli {

bool print(std::string_view utf8) {
    return std::fwrite(utf8.data(), 1, utf8.size(), stdout) == utf8.size();
}

void printLine(const QString& line) {
    print(line.toStdString() + '\n');
}

QString withoutControls(QString text) {
    std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(' '));
    return text;
}

void printError(const QString& line) {
    std::fputs((withoutControls(line).toStdString() + '\n').c_str(), stderr);
}

void printErrorAt(const QString& file, TextPlace place, const QString& message) {
    printError(QString("%1:%2:%3: %4")
                   .arg(file, QString::number(place.line), QString::number(place.column), message));
}

Exit fail(Exit status, const QString& message) {
    printError("adoube-cli: " + message);
    return status;
}

} // namespace adoube::cli
