#include "panels/engines/options_form.h"

#include "look/icons.h"
#include "look/parts.h"
#include "uci/handshake.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace adoube {

OptionsForm::OptionsForm(const std::vector<uci::Option>& declared, Values chosen)
    : chosen_(std::move(chosen)) {
    auto* form = new QFormLayout(this);
    form->setHorizontalSpacing(2 * grid);
    form->setVerticalSpacing(grid / 2);
    for (const uci::Option& option : declared) {
        const auto own = chosen_.find(option.name);
        const QString value = QString::fromStdString(own == chosen_.end() ? option.value : own->second);
        QWidget* field = uci::isSetForEachSearch(option.name) ? nullptr : buildField(option, value);
        if (!field)
            continue;
        const QString name = QString::fromStdString(option.name);
        field->setAccessibleName(name);
        form->addRow(makeLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, 28 * grid)), field);
    }
}

QWidget* OptionsForm::buildField(const uci::Option& option, const QString& value) {
    if (option.type == "check") {
        auto* box = new QCheckBox;
        box->setChecked(value == "true");
        box->setMinimumHeight(3 * grid);
        connect(box, &QCheckBox::toggled, this,
                [this, option](bool on) { set(option, on ? "true" : "false"); });
        return box;
    }
    if (option.type == "spin") {
        auto* number = new QSpinBox;
        number->setButtonSymbols(QSpinBox::NoButtons);
        number->setKeyboardTracking(false);
        number->setRange(option.min.value_or(std::numeric_limits<int>::min()),
                         option.max.value_or(std::numeric_limits<int>::max()));
        number->setToolTip(tr("From %L1 to %L2").arg(number->minimum()).arg(number->maximum()));
        number->setValue(value.toInt());
        connect(number, &QSpinBox::valueChanged, this,
                [this, option](int now) { set(option, QString::number(now)); });
        return number;
    }
    if (option.type == "combo") {
        QComboBox* choice = makeComboBox();
        for (const std::string& text : option.choices)
            choice->addItem(QString::fromStdString(text));
        choice->setCurrentText(value);
        connect(choice, &QComboBox::textActivated, this,
                [this, option](const QString& text) { set(option, text); });
        return choice;
    }
    return option.type == "string" ? buildText(option, value) : nullptr;
}

QWidget* OptionsForm::buildText(const uci::Option& option, const QString& value) {
    auto* text = new QLineEdit(value);
    connect(text, &QLineEdit::editingFinished, this,
            [this, option, text] { set(option, text->text().trimmed()); });
    if (!option.name.ends_with("Path"))
        return text;
    QAction* browse = text->addAction(lineIcon("folder"), QLineEdit::TrailingPosition);
    browse->setToolTip(tr("Choose a folder"));
    connect(browse, &QAction::triggered, this, [this, option, text] {
        auto* dialog = new QFileDialog(this, tr("Choose a folder"), text->text());
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, [this, option, text](const QString& folder) {
            text->setText(folder);
            set(option, folder);
        });
        dialog->open();
    });
    return text;
}

void OptionsForm::set(const uci::Option& option, const QString& value) {
    const Values before = chosen_;
    if (value.toStdString() == option.value)
        chosen_.erase(option.name);
    else
        chosen_[option.name] = value.toStdString();
    if (chosen_ != before)
        emit edited(chosen_);
}

} // namespace adoube
