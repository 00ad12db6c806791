#include "shell/file_dialogs.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace adoube {
namespace {

class FileKinds {
    Q_DECLARE_TR_FUNCTIONS(FileKinds)
};

} // namespace

QFileDialog* makeOpenDialog(QWidget& window, const QString& title, const Settings& settings) {
    auto* dialog = new QFileDialog(&window, title, QFileInfo(settings.recentFiles().value(0)).path());
    dialog->setNameFilters(
        {FileKinds::tr("Chess files") + " (*.pgn *.fen *.epd *.txt *.zip *.gz *.bz2 *.xz *.zst)",
         FileKinds::tr("All files") + " (*)"});
    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

QFileDialog* makePgnSaveDialog(QWidget& window, const QString& title, const QString& neighbour, QString name,
                               const Settings& settings) {
    const bool isOnDisk = !neighbour.isEmpty() && !neighbour.startsWith(':');
    const QDir folder =
        QFileInfo(isOnDisk ? neighbour : settings.recentFiles().value(0, QDir::home().filePath("_"))).dir();
    name.replace(QRegularExpression(R"([/\\:*?"<>|])"), " ");
    auto* dialog = new QFileDialog(&window, title, folder.filePath(name + ".pgn"),
                                   FileKinds::tr("PGN files") + " (*.pgn)");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pgn");
    return dialog;
}

} // namespace adoube
