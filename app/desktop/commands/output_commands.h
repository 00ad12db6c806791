#pragma once

#include "commands/commands.h"
#include "panels/output/diagram_files.h"
#include "panels/output/game_printout.h"

#include <QThreadPool>

class QFileDialog;
class QPrinter;

namespace adoube {

/// Copying, exporting and printing. Each takes the game as it stood when the command was given.
class OutputCommands : public Commands {
    Q_OBJECT

public:
    explicit OutputCommands(const Shell& shell);

private:
    Diagram diagram() const;
    GamePrintout book() const;
    void copyText(const std::string& text, const QString& confirmation);
    void copyDiagram();
    void saveDiagram();
    void savePdf();
    void askToPrint();
    void print(const GamePrintout& printed, const std::shared_ptr<QPrinter>& printer);
    QFileDialog* askForPath(const QString& title, const QStringList& filters, const QString& suffix);
    void write(const QString& path, const std::function<QByteArray()>& makeBytes);
    /// A notice that goes by itself.
    void confirm(const QString& text);
    void complain(const QString& text);

    QString folder_;   ///< of the last export
    QThreadPool pool_; ///< our own, so that closing the window waits for a file that is being written
};

} // namespace adoube
