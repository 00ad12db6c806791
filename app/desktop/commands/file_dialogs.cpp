#include "commands/file_dialogs.h"

#include "storage/four_handed_file.h"
#include "text/four_handed_words.h"
#include <QCoreApplication>
#include <QRegularExpression>

namespace adoube {
namespace {

/// This class only provides a translation context.
class FileKinds {
    Q_DECLARE_TR_FUNCTIONS(FileKinds)
};

} // namespace

QString fileNameFor(QString title) {
    // This removes the characters that file systems forbid, and anything that Qt's dialogs could take for
    // HTML.
    static const QRegularExpression unfit(R"([/\\:*?"<>|\p{Cc}]|(?<=&lt);|^\.+)");
    return title.replace(unfit, " ").simplified().left(60);
}

QFileDialog* makeOpenDialog(QWidget& window, const QString& title, const Settings& settings) {
    auto* dialog = new QFileDialog(&window, title, QFileInfo(settings.recentFiles().value(0)).path());
    dialog->setNameFilters(
        {FileKinds::tr("Chess files") + " (*.pgn *.fen *.epd *.chaturanga *.txt *.zip *.gz *.bz2 *.xz *.zst)",
         FileKinds::tr("All files") + " (*)"});
    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

QFileDialog* makeSaveDialog(QWidget& window, const QString& title, const QString& neighbour,
                            const QString& name, const Settings& settings, SavedFormat format) {
    const QString suffix = format == SavedFormat::Pgn ? QString(".pgn") : fourHandedSuffix;
    const QString kind =
        format == SavedFormat::Pgn ? FileKinds::tr("PGN files") : FourHandedWords::gameName();
    const bool isOnDisk = !neighbour.isEmpty() && !neighbour.startsWith(':');
    const QDir folder =
        QFileInfo(isOnDisk ? neighbour : settings.recentFiles().value(0, QDir::home().filePath("_"))).dir();
    auto* dialog = new QFileDialog(&window, title, folder.filePath(fileNameFor(name) + suffix),
                                   kind + " (*" + suffix + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    return dialog;
}

} // namespace adoube
