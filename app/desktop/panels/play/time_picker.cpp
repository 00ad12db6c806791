#include "panels/play/time_picker.h"

#include "game/time_control.h"
#include "look/parts.h"

#include <QLineEdit>

namespace adoube {

TimePicker::TimePicker(const QString& time, const QString& opponentsTime)
    : presets_(makeComboBox()),
      custom_(new QWidget),
      firstPlayer_(makeLabel({}, Look::Muted)),
      secondPlayer_(makeLabel({}, Look::Muted)),
      time_(new QLineEdit(time.isEmpty() ? "10+5" : time)),
      opponentsTime_(new QLineEdit(opponentsTime)),
      help_(
          makeParagraph(tr("Write 5+3 for an increment, 5d3 for a delay, or 40/90+30, 30+30 for periods."))) {
    presets_->setObjectName("timePresets");
    presets_->setAccessibleName(tr("Time"));
    presets_->addItem(tr("No clock"), "");
    presets_->addItem(tr("1 minute"), "1");
    for (const auto& [minutes, seconds] : {std::pair{3, 2}, {5, 3}, {10, 5}, {15, 10}, {30, 20}})
        presets_->addItem(tr("%1 minutes, and %2 seconds a move").arg(minutes).arg(seconds),
                          QString("%1+%2").arg(minutes).arg(seconds));
    presets_->addItem(tr("5 minutes, with a 3-second delay"), "5d3");
    presets_->addItem(tr("40 moves in 90 minutes, then 30"), "40/90+30, 30+30");
    presets_->addItem(tr("Other, or unequal times…"));
    const int preset = opponentsTime.isEmpty() ? presets_->findData(time.isEmpty() ? "" : time) : -1;
    presets_->setCurrentIndex(preset < 0 ? presets_->count() - 1 : preset);
    // Without a focus policy, the mnemonic of this widget's label would do nothing.
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(presets_);

    time_->setObjectName("time");
    opponentsTime_->setObjectName("opponentsTime");
    opponentsTime_->setPlaceholderText(tr("the same"));
    firstPlayer_->setBuddy(time_);
    secondPlayer_->setBuddy(opponentsTime_);
    help_->setFont(scaledFont(font(), 0.9));
    QHBoxLayout* fields = makeRow();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{firstPlayer_, time_, secondPlayer_, opponentsTime_})
        fields->addWidget(widget);
    QVBoxLayout* customLayout = makeColumn(custom_, 0, grid / 2);
    customLayout->addLayout(fields);
    customLayout->addWidget(help_);
    QVBoxLayout* layout = makeColumn(this, 0);
    layout->addWidget(presets_);
    layout->addWidget(custom_);

    connect(presets_, &QComboBox::currentIndexChanged, this, &TimePicker::refresh);
    for (const QLineEdit* field : {time_, opponentsTime_})
        connect(field, &QLineEdit::textChanged, this, &TimePicker::refresh);
    refresh();
}

QString TimePicker::time() const {
    return isCustom() ? time_->text() : presets_->currentData().toString();
}

QString TimePicker::opponentsTime() const {
    return isCustom() ? opponentsTime_->text().trimmed() : QString();
}

bool TimePicker::isValid() const {
    const auto reads = [](const QString& text) {
        return parseTimeControl(text.toStdString(), PeriodUnit::Minutes).has_value();
    };
    return !isCustom() || (reads(time()) && (opponentsTime().isEmpty() || reads(opponentsTime())));
}

void TimePicker::setPlayers(const QString& first, const QString& second) {
    firstPlayer_->setText(first);
    secondPlayer_->setText(second);
}

bool TimePicker::isCustom() const {
    return !presets_->currentData().isValid();
}

void TimePicker::refresh() {
    custom_->setVisible(isCustom());
    setLook(help_, isValid() ? Look::Muted : Look::Problem);
    emit changed();
}

} // namespace adoube
