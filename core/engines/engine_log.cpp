#include "engines/engine_log.h"

namespace adoube {

void EngineLog::add(const QString& engineName, Voice voice, const QByteArray& line) {
    constexpr qsizetype mostLines = 1000;
    constexpr qsizetype longestLine = 400;
    constexpr EnumArray<Voice, const char*, 3> marks{{"> ", "< ", "! "}};
    QStringList& lines = lines_[engineName];
    if (lines.size() == mostLines)
        lines.removeFirst();
    lines << marks[voice] + QString::fromUtf8(line.left(longestLine));
    emit grew(engineName);
}

} // namespace adoube
