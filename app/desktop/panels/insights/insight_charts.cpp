#include "panels/insights/insight_charts.h"

#include "look/flow_layout.h"
#include "look/parts.h"
#include "panels/insights/bar_row.h"
#include "panels/insights/trend_chart.h"
#include "text/game_labels.h"
#include "text/insight_words.h"
#include "text/opening_names.h"
#include "text/review_words.h"

#include <QFrame>
#include <QLabel>
#include <QVBoxLayout>
#include <ranges>

namespace adoube {
namespace {

constexpr std::size_t mostBars = 8;

QString percentOf(std::optional<double> value) {
    return value ? QString("%1%").arg(qRound(*value)) : QString("–");
}

} // namespace

InsightCharts::InsightCharts(const Insights& insights) {
    new CardGrid(2, 62 * grid, this);
    addErrors(tr("What you allow"), insights, Lapse::Allowed);
    addErrors(tr("What you miss"), insights, Lapse::Missed);

    ByColor<NamedGroups> openings;
    for (const OpeningGroup& opening : insights.openings) {
        if (openings[opening.color].size() < mostBars)
            openings[opening.color].emplace_back(localOpeningName(opening.name), &opening.group);
    }
    for (const Color color : allColors) {
        if (!openings[color].empty())
            addGroups(*addCard(color == Color::White ? tr("Openings with White") : tr("Openings with Black")),
                      openings[color]);
    }

    NamedGroups games{{tr("All games"), &insights.all}};
    for (const Color color : allColors)
        games.emplace_back(GameLabels::color(color), &insights.byColor[color]);
    for (const Speed speed : allSpeeds)
        games.emplace_back(InsightWords::speed(speed), &insights.bySpeed[speed]);
    QVBoxLayout* results = addCard(tr("Colours and time controls"));
    addGroups(*results, games);
    addTurnarounds(*results, insights);

    NamedGroups phases;
    for (const GamePhase phase : allGamePhases)
        phases.emplace_back(InsightWords::phase(phase), &insights.byPhase[phase]);
    addGroups(*addCard(tr("Phases of the game")), phases);
    NamedGroups clocks;
    for (const ClockLeft left : allClockLefts)
        clocks.emplace_back(InsightWords::clock(left), &insights.byClock[left]);
    QVBoxLayout* clock = addCard(tr("Time left on your clock"));
    if (std::ranges::any_of(insights.byClock, [](const Group& group) { return !group.games.empty(); }))
        addGroups(*clock, clocks);
    else
        clock->addWidget(makeParagraph(tr("These games do not record the clocks."), Look::Muted));

    addTrend(tr("Accuracy over time"), insights, &Group::accuracy, &Group::peerAccuracy, "%");
    if (insights.all.rating.count() > 0)
        addTrend(tr("Rating over time"), insights, &Group::rating, nullptr, {});
    else
        addTrend(tr("Score over time"), insights, &Group::score, &Group::peerScore, "%");
}

QVBoxLayout* InsightCharts::addCard(const QString& title) {
    QFrame* card = makeSection(title);
    layout()->addWidget(card);
    QVBoxLayout* rows = makeColumn(nullptr, 0, 0);
    auto* column = qobject_cast<QVBoxLayout*>(card->layout());
    column->addLayout(rows);
    column->addStretch();
    return rows;
}

void InsightCharts::addGroups(QVBoxLayout& card, const NamedGroups& groups) {
    card.addWidget(new BarRow({}, tr("Won, drawn, lost"), {tr("Games"), tr("Accuracy"), tr("Peers")}));
    for (const auto& [name, group] : groups) {
        if (group->games.empty())
            continue;
        const QStringList figures{QString("%L1").arg(group->games.size()), percentOf(group->accuracy.value()),
                                  percentOf(group->peerAccuracy.value())};
        const QString description = tr("Won %L1, drawn %L2, lost %L3. Accuracy: %4.")
                                        .arg(group->results[GameScore::Win])
                                        .arg(group->results[GameScore::Draw])
                                        .arg(group->results[GameScore::Loss])
                                        .arg(figures[1]);
        const QString peers = group->peerScore.value()
                                  ? ' ' + tr("Players of your rating score %1, with an accuracy of %2.")
                                              .arg(percentOf(group->peerScore.value()), figures[2])
                                  : QString();
        addRow(card, new BarRow(name, group->results, figures), description + peers, name, group->games);
    }
}

void InsightCharts::addErrors(const QString& title, const Insights& insights, Lapse lapse) {
    std::vector<const ErrorGroup*> groups;
    double longest = 1;
    for (const ErrorGroup& group : insights.errors) {
        if (group.kind.lapse != lapse || !isSpecific(group.kind.cause) || groups.size() == mostBars)
            continue;
        groups.push_back(&group);
        longest = std::max({longest, static_cast<double>(group.errors.size()), group.peerCount});
    }
    QVBoxLayout* card = addCard(title);
    if (groups.empty())
        card->addWidget(makeParagraph(tr("No mistakes of this kind so far."), Look::Muted));
    else
        card->addWidget(new BarRow({}, tr("Bar: you. Line: peers."), {tr("Times"), tr("Peers")}));
    for (const ErrorGroup* group : groups) {
        const QStringList figures{QString("%L1").arg(group->errors.size()),
                                  QString("%L1").arg(qRound(group->peerCount))};
        auto* row = new BarRow(
            ReviewWords::heading(group->kind.cause),
            BarRow::Measure{static_cast<double>(group->errors.size()) / longest, group->peerCount / longest},
            figures);
        addRow(*card, row,
               tr("You: %1. Players of your rating, in as many moves: %2.").arg(figures[0], figures[1]),
               InsightWords::errors(group->kind), group->errors);
    }
}

void InsightCharts::addTurnarounds(QVBoxLayout& card, const Insights& insights) {
    if (insights.converted.count() + insights.saved.count() == 0)
        return;
    card.addSpacing(grid);
    card.addWidget(new BarRow({}, tr("Bar: you. Line: peers."), {tr("Games"), tr("Share"), tr("Peers")}));
    const auto add = [&](const Turnaround& turnaround, const QString& name) {
        if (turnaround.count() == 0)
            return;
        const QStringList figures{QString("%L1").arg(turnaround.count()), percentOf(turnaround.share()),
                                  percentOf(turnaround.peerShare.value())};

        // The newest are shown first, so the games that went wrong are put last.
        std::vector<Example> examples = turnaround.successes;
        examples.insert(examples.end(), turnaround.failures.begin(), turnaround.failures.end());
        addRow(card,
               new BarRow(name,
                          BarRow::Measure{turnaround.share() / 100, *turnaround.peerShare.value() / 100},
                          figures),
               tr("You: %1. Players of your rating: %2.").arg(figures[1], figures[2]), name, examples);
    };
    add(insights.converted, tr("Won positions converted"));
    add(insights.saved, tr("Lost positions saved"));
}

void InsightCharts::addTrend(const QString& title, const Insights& insights, Mean Group::* figure,
                             Mean Group::* peerFigure, const QString& unit) {
    std::vector<TrendChart::Point> points;
    std::vector<std::vector<Example>> games;
    for (const auto& [date, group] : insights.trend) {
        if (!(group.*figure).value())
            continue;
        points.push_back({InsightWords::period(date), *(group.*figure).value(),
                          peerFigure ? (group.*peerFigure).value() : std::nullopt});
        games.push_back(group.games);
    }
    QVBoxLayout* card = addCard(title);
    if (points.size() < 2) {
        card->addWidget(makeParagraph(tr("This needs games from at least two days."), Look::Muted));
        return;
    }
    auto* chart = new TrendChart(points, unit);
    chart->setAccessibleName(title);
    connect(chart, &TrendChart::chosen, this,
            [=, this](std::size_t index) { emit examplesChosen(points[index].period, games[index]); });
    card->addWidget(chart);
}

void InsightCharts::addRow(QVBoxLayout& card, QAbstractButton* row, const QString& description,
                           const QString& title, const std::vector<Example>& examples) {
    row->setAccessibleName(title);
    row->setAccessibleDescription(description);
    row->setToolTip(asPlainToolTip(title + '\n' + description));
    connect(row, &QAbstractButton::clicked, this, [=, this] { emit examplesChosen(title, examples); });
    card.addWidget(row);
}

} // namespace adoube
