#include "engines/process_tree.h"

#include <QDir>
#include <QFile>
#include <QMultiHash>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace adoube {
namespace {

/// The fields that are needed from the stat file of a process or thread; see proc(5).
struct ProcessStatus {
    bool isRunnable = false;
    qint64 parent = 0;
    /// This is the processor time in clock ticks, including that of children that have ended.
    qint64 ticks = 0;
};

ProcessStatus statusIn(const QString& folder) {
    QFile file(folder + "/stat");
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    // The program's name comes before these fields, in parentheses, and may contain any character.
    const QByteArrayList fields = text.mid(text.lastIndexOf(')') + 2).split(' ');
    ProcessStatus status{fields.value(0) == "R" || fields.value(0) == "D", fields.value(1).toLongLong()};
    for (const QByteArray& ticks : fields.mid(11, 4))
        status.ticks += ticks.toLongLong();
    return status;
}

QStringList numberedEntriesOf(const QString& folder) {
    return QDir(folder).entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted);
}

qint64 ticksASecond() {
#ifdef Q_OS_UNIX
    return sysconf(_SC_CLK_TCK);
#else
    return 100;
#endif
}

} // namespace

void ProcessTree::find(qint64 root) {
    members_.clear();
    if (root <= 0)
        return;
    QMultiHash<qint64, qint64> children;
    for (const QString& id : numberedEntriesOf("/proc"))
        children.insert(statusIn("/proc/" + id).parent, id.toLongLong());
    for (QList<qint64> pending{root}; !pending.isEmpty();) {
        const qint64 parent = pending.takeFirst();
        members_ << parent;
        pending << children.values(parent);
        children.remove(parent);
    }
}

std::chrono::milliseconds ProcessTree::processorTime() const {
    qint64 ticks = 0;
    for (const qint64 id : members_)
        ticks += statusIn("/proc/" + QString::number(id)).ticks;
    return std::chrono::milliseconds(ticks * 1000 / ticksASecond());
}

bool ProcessTree::isRunnable() const {
    // A process's state is only that of its first thread, which mostly waits for input, so every thread is
    // checked.
    return std::ranges::any_of(members_, [](qint64 id) {
        const QString threads = "/proc/" + QString::number(id) + "/task/";
        return std::ranges::any_of(numberedEntriesOf(threads), [&](const QString& thread) {
            return statusIn(threads + thread).isRunnable;
        });
    });
}

} // namespace adoube
