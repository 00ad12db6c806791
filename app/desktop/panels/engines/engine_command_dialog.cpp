#include "panels/engines/engine_command_dialog.h"

#include "look/icons.h"
#include "text/teaching.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>

namespace adoube {
namespace {

/// Joins and quotes the arguments so that QProcess::splitCommand() can split them again.
QString joinedArguments(QStringList arguments) {
    for (QString& argument : arguments) {
        argument.replace('"', QString(3, '"'));
        if (argument.contains(' '))
            argument = '"' + argument + '"';
    }
    return arguments.join(' ');
}

} // namespace

EngineCommandDialog::EngineCommandDialog(const std::optional<EngineSpec>& spec, QWidget* parent)
    : QDialog(parent),
      spec_(spec.value_or(EngineSpec{.name = {}})),
      program_(new QLineEdit(spec_.command.program)),
      arguments_(new QLineEdit(joinedArguments(spec_.command.arguments))),
      folder_(new QLineEdit(spec_.command.folder)),
      name_(new QLineEdit(spec_.name)),
      status_(makeParagraph(tr("You can use any UCI engine. For one on another machine, the command is “ssh” "
                               "and the arguments are “host stockfish”."),
                            Look::Muted)) {
    setWindowTitle(spec ? tr("Change the engine") : tr("Add an engine"));
    QAction* choose = program_->addAction(lineIcon("folder"), QLineEdit::TrailingPosition);
    choose->setToolTip(tr("Choose the program"));
    program_->setMinimumWidth(48 * grid);
    folder_->setPlaceholderText(tr("Optional"));
    name_->setPlaceholderText(tr("The engine's own name"));
    status_->setObjectName("status");
    status_->setMinimumHeight(3 * status_->fontMetrics().lineSpacing());
    QPushButton* cancel = makeButton(tr("Cancel"));
    QPushButton* add = makeButton(spec ? tr("Change") : tr("Add"));
    add->setDefault(true);

    auto* form = new QFormLayout;
    form->setHorizontalSpacing(2 * grid);
    form->setVerticalSpacing(grid);
    form->addRow(tr("&Command"), program_);
    form->addRow(tr("&Arguments"), arguments_);
    form->addRow(tr("&Folder"), folder_);
    form->addRow(tr("&Name"), name_);
    QHBoxLayout* bottom = makeRow();
    bottom->addStretch();
    bottom->addWidget(cancel);
    bottom->addWidget(add);
    QVBoxLayout* layout = makeColumn(this, 2 * grid);
    layout->addLayout(form);
    layout->addWidget(status_, 1);
    layout->addLayout(bottom);

    connect(choose, &QAction::triggered, this, &EngineCommandDialog::browse);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(add, &QPushButton::clicked, this, &EngineCommandDialog::tryEngine);
    connect(&probe_, &EngineProbe::lineExchanged, this, [this](EngineStream stream, const QByteArray& line) {
        if (stream == EngineStream::Errors)
            lastErrorOutput_ = tr("It said: %1").arg(QString::fromUtf8(line.left(200)));
    });
    connect(&probe_, &EngineProbe::failed, this, [this](EngineFault fault) {
        report(Teaching::engineFault(spec_.command.program, fault) + ' ' + lastErrorOutput_, Look::Problem);
    });
    connect(&probe_, &EngineProbe::answered, this, [this](const uci::Handshake& handshake) {
        QStringList names{name_->text().simplified(), QString::fromStdString(handshake.name),
                          QFileInfo(spec_.command.program).fileName()};
        names.removeAll(QString());
        spec_.name = names.value(0).left(60);
        accept();
    });
}

void EngineCommandDialog::browse() {
    auto* dialog = new QFileDialog(this, tr("Choose the program"), program_->text());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, program_, &QLineEdit::setText);
    dialog->open();
}

void EngineCommandDialog::tryEngine() {
    spec_.command = parseEngineCommand(program_->text().trimmed());
    spec_.command.arguments += QProcess::splitCommand(arguments_->text());
    spec_.command.folder = folder_->text().trimmed();
    if (spec_.isBuiltIn()) {
        report(tr("Enter the engine's program."), Look::Problem);
    } else if (!spec_.command.folder.isEmpty() && !QFileInfo(spec_.command.folder).isDir()) {
        report(tr("There is no folder %1.").arg(spec_.command.folder), Look::Problem);
    } else {
        lastErrorOutput_.clear();
        report(tr("Waiting for the engine to answer…"), Look::Muted);
        probe_.ask(spec_);
    }
}

void EngineCommandDialog::report(const QString& text, Look look) {
    status_->setText(text.trimmed());
    setLook(status_, look);
}

} // namespace adoube
