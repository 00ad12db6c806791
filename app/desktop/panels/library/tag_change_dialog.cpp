#include "panels/library/tag_change_dialog.h"

#include "game/game_date.h"
#include "look/parts.h"
#include "text/game_labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <set>

namespace adoube {

TagChangeDialog::TagChangeDialog(std::vector<Tags> sample, std::size_t count, QWidget* parent)
    : QDialog(parent),
      sample_(std::move(sample)),
      count_(count),
      name_(makeComboBox(
          {"Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "Annotator"})),
      oldValue_(makeComboBox()),
      newValue_(new QLineEdit),
      summary_(makeParagraph()),
      preview_(makeList()) {
    setWindowTitle(tr("Change a tag"));
    auto* form = new QFormLayout;
    for (const auto& [label, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("Tag"), name_}, {tr("Where it is"), oldValue_}, {tr("New value"), newValue_}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    summary_->setObjectName("tagSummary");
    preview_->setAccessibleName(tr("Preview"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("Change"), QDialogButtonBox::AcceptRole);
    QVBoxLayout* layout = makeColumn(this, 2 * grid);
    layout->addLayout(form);
    layout->addWidget(summary_);
    layout->addWidget(preview_, 1);
    layout->addWidget(buttons);
    resize(70 * grid, 56 * grid);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QComboBox::activated, this, &TagChangeDialog::listValues);
    connect(oldValue_, &QComboBox::activated, this, &TagChangeDialog::refresh);
    connect(newValue_, &QLineEdit::textChanged, this, &TagChangeDialog::refresh);
    listValues();
    newValue_->setFocus();
}

TagChange TagChangeDialog::change() const {
    TagChange change{name_->currentText().toStdString(), oldValue_->currentData().toString().toStdString(),
                     newValue_->text().simplified().toStdString()};
    if (change.name == "Date") {
        const auto date = parseExactDate(change.newValue);
        change.newValue = date ? toText(*date) : std::string();
    }
    return change;
}

void TagChangeDialog::listValues() {
    std::set<std::string_view> values;
    for (const Tags& tags : sample_)
        values.insert(tags.value(name_->currentText().toStdString()));
    values.erase("");
    oldValue_->clear();
    oldValue_->addItem(tr("Anything"), QString());
    for (const std::string_view value : values)
        oldValue_->addItem(QString::fromUtf8(value).left(80), QString::fromUtf8(value));
    refresh();
}

void TagChangeDialog::refresh() {
    const TagChange wanted = change();
    preview_->clear();
    apply_->setEnabled(!wanted.newValue.empty());
    if (wanted.newValue.empty()) {
        summary_->setText(wanted.name == "Date" ? tr("Type a date, such as 2024.03.09.")
                                                : tr("Type the new value."));
        return;
    }
    for (const Tags& tags : sample_) {
        if (wanted.appliesTo(tags))
            preview_->addItem(QString("%1:  %2 → %3")
                                  .arg(GameLabels::titleInList(tags),
                                       QString::fromUtf8(tags.value(wanted.name)).left(80),
                                       QString::fromStdString(wanted.newValue)));
    }
    summary_->setText((sample_.size() < count_
                           ? tr("This changes %L1 of the first %L2 games, and goes on through the rest.")
                           : tr("This changes %L1 of %L2 games."))
                          .arg(preview_->count())
                          .arg(sample_.size()));
}

} // namespace adoube
