#include "panels/play/time_picker.h"

#include "game/time_control.h"
#include "look/parts.h"

#include <QLineEdit>

#include <span>

namespace adoube {

namespace {

constexpr std::array presetTimes{"", "1", "3+2", "5+3", "10+5", "15+10", "30+20", "5d3", "40/90+30, 30+30"};

} // namespace

TimePicker::TimePicker(const QString& time, const QString& opponentsTime)
    : presets_(new QButtonGroup(this)),
      custom_(new QWidget),
      firstPlayer_(makeLabel({}, Look::Muted)),
      secondPlayer_(makeLabel({}, Look::Muted)),
      time_(new QLineEdit(time.isEmpty() ? "10+5" : time)),
      opponentsTime_(new QLineEdit(opponentsTime)),
      help_(
          makeParagraph(tr("Write 5+3 for an increment, 5d3 for a delay, or 40/90+30, 30+30 for periods."))) {
    QWidget* chips = makeChipRow(presets_, {tr("No clock"), "1+0", "3+2", "5+3", "10+5", "15+10", "30+20",
                                            tr("5, delay 3"), tr("Classical"), tr("Other…")});
    QStringList meanings{tr("No clock"), tr("1 minute")};
    for (const QString preset : std::span(presetTimes).subspan(2, 5))
        meanings
            << tr("%1 minutes, and %2 seconds a move").arg(preset.section('+', 0, 0), preset.section('+', 1));
    meanings << tr("5 minutes, with a 3-second delay") << tr("40 moves in 90 minutes, then 30")
             << tr("Any other time, or unequal times");
    for (int id = 0; id < meanings.size(); ++id)
        presets_->button(id)->setToolTip(meanings[id]);
    const auto* const preset =
        opponentsTime.isEmpty()
            ? std::ranges::find_if(presetTimes, [&](const char* text) { return time == text; })
            : presetTimes.end();
    presets_->button(static_cast<int>(preset - presetTimes.begin()))->setChecked(true);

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
    layout->addWidget(chips);
    layout->addWidget(custom_);

    connect(presets_, &QButtonGroup::idClicked, this, &TimePicker::refresh);
    for (const QLineEdit* field : {time_, opponentsTime_})
        connect(field, &QLineEdit::textChanged, this, &TimePicker::refresh);
    refresh();
}

QString TimePicker::time() const {
    return isCustom() ? time_->text() : presetTimes.at(static_cast<std::size_t>(presets_->checkedId()));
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
    return presets_->checkedId() == std::ssize(presetTimes);
}

void TimePicker::refresh() {
    custom_->setVisible(isCustom());
    setLook(help_, isValid() ? Look::Muted : Look::Problem);
    emit changed();
}

} // namespace adoube
