#include "panels/library/filter_form.h"

#include "look/parts.h"
#include "moves/player_completer.h"
#include "panels/library/odds_filter_box.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace adoube {
namespace {

constexpr std::array<std::optional<Color>, 3> colorChoices{std::nullopt, Color::White, Color::Black};
constexpr std::array<std::optional<Result>, 5> resultChoices{std::nullopt, Result::WhiteWins, Result::Draw,
                                                             Result::BlackWins, Result::Unfinished};

QString textOf(const std::optional<NumberRange>& range) {
    return range ? QString("%1-%2").arg(range->least).arg(range->most) : QString();
}

} // namespace

FilterForm::FilterForm(Workspace& workspace)
    : listing_(workspace.listing()),
      player_(addField(
          tr("Player"),
          tr("Any part of a name, or the whole name in double quotes. Case and accents do not matter."))),
      color_(addChoice(tr("Colour"), {tr("Either colour"), tr("With White"), tr("With Black")})),
      event_(addField(tr("Event"), tr("Any part of the event or the place."))),
      opening_(addField(tr("Opening"), tr("A code such as C33, or part of the name."))),
      years_(addField(tr("Years"), tr("Write years like 1858, 1857-1859 or -1900."))),
      rating_(addField(tr("Rating"), tr("Write ratings like 2600- or 1400-1600."))),
      result_(addChoice(tr("Result"), {tr("Any result"), "1–0", "½–½", "0–1", tr("Unfinished")})),
      material_(addField(tr("Material"), tr("Write material like RB v R, or KRP v KR to count the pawns."))),
      error_(makeParagraph({}, Look::Problem)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(grid);
    layout->addWidget(player_, 0, 0, 1, 2);
    layout->addWidget(color_, 0, 2);
    layout->addWidget(event_, 0, 3);
    layout->addWidget(opening_, 0, 4);
    QWidget* last = opening_;
    for (int column = 0; QWidget * field : std::initializer_list<QWidget*>{
                             years_, rating_, result_, makeOddsFilterBox(listing_), material_}) {
        layout->setColumnStretch(column, column < 2 ? 2 : 3);
        layout->addWidget(field, 1, column++);
        setTabOrder(std::exchange(last, field), field);
    }
    layout->addWidget(error_, 2, 0, 1, -1);
    const auto* names = new PlayerCompleter(
        *player_, [&workspace] { return workspace.document().file().games; }, workspace.services().pool);
    connect(names, &PlayerCompleter::chosen, this, [this](const QString& name) {
        player_->setText(QString::fromStdString(quotedName(name.toStdString())));
        submit();
    });
    connect(&listing_, &GameListing::queryChanged, this, &FilterForm::showQuery);
    showQuery();
}

QLineEdit* FilterForm::addField(const QString& name, const QString& help) {
    auto* field = new QLineEdit(this);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setToolTip(help);
    connect(field, &QLineEdit::textEdited, this, &FilterForm::submit);
    return field;
}

QComboBox* FilterForm::addChoice(const QString& name, const QStringList& items) {
    QComboBox* box = makeComboBox(items);
    box->setParent(this);
    box->setAccessibleName(name);
    allowNarrowing(*box);
    connect(box, &QComboBox::activated, this, &FilterForm::submit);
    return box;
}

void FilterForm::submit() {
    Query query = listing_.query();
    GameFilter& filter = query.filter;
    filter.player = player_->text().toStdString();
    filter.color = colorChoices[static_cast<std::size_t>(color_->currentIndex())];
    filter.event = event_->text().toStdString();
    filter.opening = opening_->text().toStdString();
    filter.years = parseNumberRange(years_->text().toStdString());
    filter.rating = parseNumberRange(rating_->text().toStdString());
    filter.result = resultChoices[static_cast<std::size_t>(result_->currentIndex())];
    query.material = parseMaterial(material_->text().toStdString());
    error_->clear();
    for (const auto& [field, isRead] : {std::pair(years_, filter.years.has_value()),
                                        {rating_, filter.rating.has_value()},
                                        {material_, query.material.has_value()}}) {
        if (!isRead && !field->text().trimmed().isEmpty())
            error_->setText(field->toolTip());
    }
    error_->setVisible(!error_->text().isEmpty());
    color_->setEnabled(!filter.player.empty());
    const QScopedValueRollback submitting(isSubmitting_, true);
    listing_.setQuery(query);
}

void FilterForm::showQuery() {
    if (isSubmitting_)
        return;
    const Query& query = listing_.query();
    const GameFilter& filter = query.filter;
    player_->setText(QString::fromStdString(filter.player));
    color_->setCurrentIndex(
        static_cast<int>(std::ranges::find(colorChoices, filter.color) - colorChoices.begin()));
    color_->setEnabled(!filter.player.empty());
    event_->setText(QString::fromStdString(filter.event));
    opening_->setText(QString::fromStdString(filter.opening));
    result_->setCurrentIndex(
        static_cast<int>(std::ranges::find(resultChoices, filter.result) - resultChoices.begin()));
    // A field keeps the user's own spelling if that still means the same as the query.
    for (const auto& [field, range] : {std::pair(years_, filter.years), {rating_, filter.rating}}) {
        if (!range || parseNumberRange(field->text().toStdString()) != range)
            field->setText(textOf(range));
    }
    if (!query.material || parseMaterial(material_->text().toStdString()) != query.material)
        material_->setText(query.material ? QString::fromStdString(toText(*query.material)) : QString());
    error_->hide();
}

} // namespace adoube
