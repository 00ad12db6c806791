#include "panels/engines/engines_dialog.h"

#include "panels/engines/engine_command_dialog.h"
#include "panels/engines/options_form.h"
#include "text/teaching.h"

#include <QFontDatabase>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

namespace adoube {

EnginesDialog::EnginesDialog(EngineRegistry& registry, QWidget* parent)
    : QDialog(parent),
      registry_(registry),
      list_(makeList()),
      change_(makeButton(tr("Change…"))),
      remove_(makeButton(tr("Remove"))),
      title_(makeHeading()),
      status_(makeParagraph({}, Look::Muted)),
      options_(new QScrollArea),
      log_(new QPlainTextEdit) {
    setWindowTitle(tr("Engines"));
    QPushButton* add = makeButton(tr("Add…"));
    QPushButton* close = makeButton(tr("Close"), Look::Primary);
    QHBoxLayout* top = makeRow(nullptr, 2 * grid);
    top->addLayout(buildList());
    top->addLayout(buildDetails(), 1);
    QHBoxLayout* bottom = makeRow();
    for (QPushButton* button : {add, change_, remove_, close}) {
        // Enter must confirm an option's field, and not click a button.
        button->setAutoDefault(false);
        bottom->addWidget(button);
    }
    bottom->insertStretch(3);
    QVBoxLayout* layout = makeColumn(this, 2 * grid, 2 * grid);
    layout->addLayout(top, 1);
    layout->addLayout(bottom);
    resize(92 * grid, std::min(72 * grid, parent->height() - 6 * grid));

    logTimer_.setSingleShot(true);
    logTimer_.setInterval(200);
    connect(&logTimer_, &QTimer::timeout, this, &EnginesDialog::showLog);
    connect(&registry.log(), &EngineLog::lineAdded, this, [this](const QString& name) {
        if (!logTimer_.isActive() && name == chosenName())
            logTimer_.start();
    });
    connect(&probe_, &EngineProbe::lineExchanged, this, [this](EngineStream stream, const QByteArray& line) {
        registry_.log().add(chosenName(), stream, line);
    });
    connect(&probe_, &EngineProbe::answered, this, &EnginesDialog::showOptions);
    connect(&probe_, &EngineProbe::failed, this, &EnginesDialog::showFault);
    connect(add, &QPushButton::clicked, this, [this] { askForCommand(std::nullopt); });
    connect(change_, &QPushButton::clicked, this, [this] { askForCommand(registry_.named(chosenName())); });
    connect(remove_, &QPushButton::clicked, this, [this] {
        registry_.remove(chosenName());
        refill({});
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    refill(registry.analysisEngine().name);
}

QLayout* EnginesDialog::buildList() {
    list_->setObjectName("engines");
    list_->setAccessibleName(tr("Engines"));
    list_->setFixedWidth(22 * grid);
    connect(list_, &QListWidget::currentRowChanged, this, &EnginesDialog::showEngine);
    QVBoxLayout* column = makeColumn(nullptr, 0);
    column->addWidget(list_);
    return column;
}

QLayout* EnginesDialog::buildDetails() {
    title_->setObjectName("engineName");
    status_->setObjectName("status");
    setLook(options_, Look::Plain);
    options_->setWidgetResizable(true);
    log_->setObjectName("log");
    log_->setAccessibleName(tr("Log"));
    log_->setReadOnly(true);
    log_->setLineWrapMode(QPlainTextEdit::NoWrap);
    log_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    log_->setPlaceholderText(tr("The built-in engine is part of the program, so it has no log."));
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(false);
    tabs->addTab(options_, tr("Options"));
    tabs->addTab(log_, tr("Log"));
    QVBoxLayout* column = makeColumn(nullptr, 0, grid / 2);
    for (QLabel* label : {title_, status_}) {
        label->setContentsMargins(grid, 0, 0, 0);
        column->addWidget(label);
    }
    column->addWidget(tabs, 1);
    return column;
}

QString EnginesDialog::chosenName() const {
    return list_->currentItem() ? list_->currentItem()->text() : QString();
}

void EnginesDialog::refill(const QString& chosen) {
    list_->clear();
    for (const EngineSpec& engine : registry_.all())
        list_->addItem(engine.name);
    list_->setCurrentItem(list_->findItems(chosen, Qt::MatchExactly).value(0, list_->item(0)));
}

void EnginesDialog::showEngine() {
    const EngineSpec spec = registry_.named(chosenName());
    title_->setText(spec.name);
    status_->setText(spec.isBuiltIn()
                         ? tr("Built in")
                         : (QStringList{spec.command.program} + spec.command.arguments).join(' '));
    setLook(status_, Look::Muted);
    for (QPushButton* button : {change_, remove_})
        button->setEnabled(registry_.isAdded(spec.name));
    options_->setWidget(new QWidget);
    if (!spec.isBuiltIn())
        showStarting(spec.name);
    showLog();
    probe_.ask(spec);
}

void EnginesDialog::showStarting(const QString& name) {
    QLabel* starting = makeParagraph(Teaching::engineStarting(name), Look::Muted);
    starting->setObjectName("starting");
    QPushButton* giveUp = makeButton(tr("Stop waiting"));
    giveUp->setAutoDefault(false);
    connect(giveUp, &QPushButton::clicked, this, [this] {
        probe_.cancel();
        showFault(EngineFault::GivenUp);
    });
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, grid);
    column->addWidget(starting);
    column->addWidget(giveUp, 0, Qt::AlignLeft);
    column->addStretch();
    options_->setWidget(page);
}

void EnginesDialog::showFault(EngineFault fault) {
    status_->setText(Teaching::engineFault(chosenName(), fault));
    setLook(status_, Look::Problem);
    options_->takeWidget()->deleteLater();
    options_->setWidget(new QWidget);
}

void EnginesDialog::showOptions(const uci::Handshake& handshake) {
    const EngineSpec spec = registry_.named(chosenName());
    if (!handshake.name.empty() && !registry_.isAdded(spec.name))
        title_->setText(QString::fromStdString(handshake.name));
    auto* form = new OptionsForm(handshake.options, {spec.options.begin(), spec.options.end()});
    connect(form, &OptionsForm::edited, &registry_,
            [registry = &registry_, name = spec.name](const OptionsForm::Values& chosen) {
                registry->setOptions(name, chosen);
            });
    options_->setWidget(form);
}

void EnginesDialog::showLog() {
    QScrollBar* bar = log_->verticalScrollBar();
    // The view stays at the end of the log, unless the user has scrolled back.
    const int place = bar->value() < bar->maximum() ? bar->value() : std::numeric_limits<int>::max();
    log_->setPlainText(registry_.log().linesOf(chosenName()).join('\n'));
    bar->setValue(place);
}

void EnginesDialog::askForCommand(const std::optional<EngineSpec>& changed) {
    auto* dialog = new EngineCommandDialog(changed, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, replaced = changed ? changed->name : QString()] {
        refill(registry_.add(dialog->spec(), replaced));
    });
    dialog->open();
}

} // namespace adoube
