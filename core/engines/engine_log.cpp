#include "engines/engine_log.h"

namespace adoube {

void EngineLog::add(const QString& engineName, EngineStream stream, const QByteArray& line) {
    constexpr qsizetype mostLines = 1000;
    constexpr qsizetype longestLine = 400;
    constexpr EnumArray<EngineStream, const char*, 3> marks{{"> ", "< ", "! "}};
    QStringList& lines = lines_[engineName];
    if (lines.size() == mostLines)
        lines.removeFirst();
    lines << marks[stream] + QString::fromUtf8(line.left(longestLine));
    emit lineAdded(engineName);
}

} // namespace adoube
