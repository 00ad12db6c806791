#include "commands/help_commands.h"

#include "look/parts.h"
#include "panels/help/manual_dialog.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>

namespace adoube {
namespace {

QString keyHeading(const QString& title) {
    return "<tr><td colspan='2' style='padding-top:14px'><h3>" + title.toHtmlEscaped() + "</h3></td></tr>";
}

QString keyRow(const QString& keys, const QString& meaning) {
    return "<tr><td style='padding-right:24px; white-space:pre; font-weight:600'>" + keys.toHtmlEscaped() +
           "</td><td>" + meaning.toHtmlEscaped() + "</td></tr>";
}

QString keyRowsOf(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (action->menu())
            rows += keyRowsOf(*action->menu());
        else if (!action->shortcut().isEmpty())
            rows += keyRow(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    }
    return rows;
}

} // namespace

HelpCommands::HelpCommands(const CommandContext& context) : Commands(context) {
    bindToWindow(Command::Manual, [this] { showDialog(new ManualDialog(&this->context().window)); });
    bindToWindow(Command::AncestorRules,
                 [this] { showDialog(new ManualDialog(&this->context().window, "ancestors")); });
    bindToWindow(Command::Keys, [this] { showKeys(); });
    bindToWindow(Command::About, [this] { showAbout(); });
}

void HelpCommands::showKeys() {
    QString rows =
        keyHeading(tr("On the board")) + keyRow(tr("Nf3, g1f3, N-KB3…"), tr("Type a move, then Enter")) +
        keyRow(tr("Shift+arrow"), tr("Show the square cursor, which the arrows then move")) +
        keyRow(tr("Enter"), tr("Pick up or put down the piece at the cursor")) +
        keyRow(tr("Esc"), tr("Cancel a move or a premove")) +
        keyRow(tr("Right drag"), tr("Draw an arrow; Shift, Alt or both change its colour")) +
        keyRow(tr("Right click"), tr("Draw a circle")) + keyRow(tr("Wheel"), tr("Step through the game"));
    for (const QAction* menu : context().window.findChild<QMenuBar*>()->actions())
        rows += keyHeading(menu->iconText()) + keyRowsOf(*menu->menu());

    auto* dialog = new QDialog(&context().window);
    dialog->setWindowTitle(tr("Keyboard shortcuts"));
    auto* text = new QTextBrowser;
    setLook(text, Look::Plain);
    text->setAccessibleName(tr("Keyboard shortcuts"));
    text->setHtml("<table cellpadding='3'>" + rows + "</table>");
    QPushButton* close = makeButton(tr("Close"));
    close->setDefault(true);
    connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    QVBoxLayout* layout = makeColumn(dialog, 2 * grid);
    layout->addWidget(text);
    layout->addWidget(close, 0, Qt::AlignRight);
    dialog->resize(74 * grid, std::min(90 * grid, context().window.height() - 6 * grid));
    showDialog(dialog);
}

void HelpCommands::showAbout() {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("About Adoube"), QString("Adoube %1").arg(ADOUBE_VERSION),
                        QMessageBox::Close, &context().window);
    box->setIconPixmap(context().window.windowIcon().pixmap(8 * grid));
    box->setInformativeText(tr("Play chess, replay the classics and give odds.\n\n"
                               "Free software under the GNU General Public License, version 3 or later.") +
                            "\n\n" + tr("The translations were made by a language model."));
    showDialog(box);
}

} // namespace adoube
