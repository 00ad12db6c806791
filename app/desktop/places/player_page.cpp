#include "places/player_page.h"

#include "look/flow_layout.h"
#include "look/parts.h"
#include "moves/player_completer.h"
#include "panels/insights/bar_row.h"
#include "panels/insights/trend_chart.h"
#include "places/cards.h"
#include "text/insight_words.h"
#include "text/opening_names.h"

#include <QLineEdit>
#include <ranges>

namespace adoube {
namespace {

QFrame* topAligned(QFrame* card) {
    qobject_cast<QVBoxLayout*>(card->layout())->addStretch();
    return card;
}

} // namespace

PlayerPage::PlayerPage(const PlaceServices& services, QThreadPool& pool, GameSequence games,
                       const QString& fileName, const QString& name)
    : ReportPage(Place::Games, services, tr("Player"), tr("Results and openings in %1").arg(fileName)),
      games_(std::move(games)),
      field_(new QLineEdit(this)),
      job_(pool) {
    field_->setAccessibleName(tr("Player"));
    field_->setPlaceholderText(tr("Type a name"));
    connect(new PlayerCompleter(
                *field_, [this] { return games_; }, pool),
            &PlayerCompleter::chosen, this, &PlayerPage::find);
    connect(field_, &QLineEdit::returnPressed, this, [this] { find(field_->text()); });
    find(name);
}

void PlayerPage::find(const QString& name) {
    using Found = std::pair<QString, PlayerProfile>;
    const auto work = [games = games_, sought = name.trimmed().toStdString()](const std::stop_token&) {
        const CollectionIndex collection = games.collectionIndex();
        const std::vector<PlayerCount> all = playersOf(collection);
        const std::vector<PlayerCount> named = sought.empty() ? all : playersNamed(all, sought);
        return named.empty() ? Found()
                             : Found(QString::fromStdString(named.front().name),
                                     profileOf(collection, named.front().name));
    };
    job_.start(this, work, [this, name](Found found) {
        std::tie(name_, profile_) = std::move(found);
        field_->setText(name_.isEmpty() ? name : name_);
        showFigures();
        emit stateChanged();
    });
}

void PlayerPage::arrange(const QRect& area) {
    const QRect rest = placeHeading(area);
    const int height = field_->sizeHint().height();
    field_->setGeometry(rest.left(), rest.top(), std::min(rest.width(), 44 * grid), height);
    placeColumn(rest.adjusted(0, height + 3 * grid / 2, 0, 0));
}

void PlayerPage::fill(QVBoxLayout& column) {
    if (listing()) {
        addListing(column);
        return;
    }
    if (profile_.all.games.empty()) {
        column.addWidget(makeParagraph(job_.isRunning() ? tr("Reading the games…")
                                                        : tr("No game has a player of that name.")));
        return;
    }
    QLayout& cards = Cards::addGrid(column, {}, 2, 62 * grid);
    cards.addWidget(makeResults());
    cards.addWidget(makeRatings());
    for (const Color color : allColors) {
        if (!profile_.byColor[color].games.empty())
            cards.addWidget(makeOpenings(color));
    }
    addLosses(column);
}

QWidget* PlayerPage::makeResults() {
    const PlayerRecord& all = profile_.all;
    QFrame* card = makeSection(tr("Results"));
    QString words = tr("Won %L1, drawn %L2, lost %L3.")
                        .arg(all.results[GameScore::Win])
                        .arg(all.results[GameScore::Draw])
                        .arg(all.results[GameScore::Loss]);
    if (const auto performance = all.performance())
        words += ' ' + tr("That is a performance of %1, against opponents rated %2 on average.")
                           .arg(indexOf(*performance))
                           .arg(qRound(*all.opponents.value()));
    QLabel* summary = makeParagraph(words);
    summary->setObjectName("playerSummary");
    card->layout()->addWidget(summary);
    qobject_cast<QBoxLayout*>(card->layout())
        ->addLayout(makeBars({{tr("All games"), &all},
                              {tr("With White"), &profile_.byColor[Color::White]},
                              {tr("With Black"), &profile_.byColor[Color::Black]}},
                             //: Short for "performance"
                             tr("Perf."), [](const PlayerRecord& record) {
                                 return record.performance() ? QString::number(indexOf(*record.performance()))
                                                             : QString("–");
                             }));
    return topAligned(card);
}

QWidget* PlayerPage::makeRatings() {
    const bool isRated = profile_.all.rating.count() > 0;
    const QString title = isRated ? tr("Rating over time") : tr("Score over time");
    std::vector<TrendChart::Point> points;
    std::vector<const PlayerRecord*> records;
    for (const auto& [date, record] : profile_.trend) {
        if (const auto value = isRated ? record.rating.value() : record.score()) {
            points.push_back({InsightWords::period(date), *value});
            records.push_back(&record);
        }
    }
    QFrame* card = makeSection(title);
    if (points.size() < 2) {
        card->layout()->addWidget(
            makeParagraph(tr("This needs games from at least two months."), Look::Muted));
        return topAligned(card);
    }
    auto* chart = new TrendChart(points, isRated ? "" : "%");
    chart->setAccessibleName(title);
    connect(chart, &TrendChart::chosen, this,
            [=, this](std::size_t index) { showListing(points[index].period, records[index]->games); });
    card->layout()->addWidget(chart);
    return card;
}

QWidget* PlayerPage::makeOpenings(Color color) {
    constexpr std::size_t most = 10;
    const bool isWhite = color == Color::White;
    NamedRecords records;
    for (const auto& [name, record] : profile_.openings[color] | std::views::take(most))
        records.emplace_back(localOpeningName(name), &record);
    QFrame* card = makeSection(isWhite ? tr("Openings with White") : tr("Openings with Black"));
    auto* layout = qobject_cast<QBoxLayout*>(card->layout());
    layout->addLayout(makeBars(records, tr("Last"), [](const PlayerRecord& record) {
        return InsightWords::period({record.lastPlayed.year, record.lastPlayed.month});
    }));
    layout->addStretch();
    QPushButton* prepare =
        makeButton(isWhite ? tr("Prepare to play Black") : tr("Prepare to play White"), Look::Primary);
    prepare->setToolTip(tr("Shows this player's moves in the explorer, beside your repertoire"));
    connect(prepare, &QPushButton::clicked, this, [this, color] {
        std::vector<std::size_t> numbers;
        for (const Example& example : profile_.byColor[color].games | std::views::reverse)
            numbers.push_back(example.game);
        emit preparationWanted(name_, color, games_.selection(numbers));
    });
    layout->addWidget(prepare, 0, Qt::AlignLeft);
    return card;
}

QLayout* PlayerPage::makeBars(const NamedRecords& records, const QString& lastColumn,
                              const std::function<QString(const PlayerRecord&)>& lastFigure) {
    QVBoxLayout* rows = makeColumn(nullptr, 0, 0);
    const auto add = [rows](BarRow* row) {
        row->widenLastFigure(3 * grid);
        rows->addWidget(row);
    };
    add(new BarRow({}, tr("Won, drawn, lost"), {tr("Games"), tr("Score"), lastColumn}));
    for (const auto& [name, record] : records) {
        if (record->games.empty())
            continue;
        const QStringList figures{QString("%L1").arg(record->games.size()),
                                  record->score() ? QString("%1%").arg(qRound(*record->score()))
                                                  : QString("–"),
                                  lastFigure(*record)};
        auto* row = new BarRow(name, record->results, figures);
        row->setAccessibleDescription(
            QString("%1: %2. %3: %4. %5: %6.")
                .arg(tr("Games"), figures[0], tr("Score"), figures[1], lastColumn, figures[2]));
        row->setToolTip(asPlainToolTip(name + '\n' + row->accessibleDescription()));
        connect(row, &QAbstractButton::clicked, this,
                [this, title = name, games = record->games] { showListing(title, games); });
        add(row);
    }
    return rows;
}

void PlayerPage::addLosses(QVBoxLayout& column) {
    constexpr std::size_t shown = 4;
    if (profile_.losses.empty())
        return;
    addExamples(Cards::addGrid(column, tr("Latest losses"), 4, 36 * grid), profile_.losses, shown);
    if (profile_.losses.size() <= shown)
        return;
    QPushButton* all = makeButton(tr("All losses"));
    connect(all, &QPushButton::clicked, this, [this] { showListing(tr("Losses"), profile_.losses); });
    column.addWidget(all, 0, Qt::AlignLeft);
}

} // namespace adoube
