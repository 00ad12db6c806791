#pragma once

#include "insights/insights.h"

#include <QWidget>

class QAbstractButton;
class QVBoxLayout;

namespace adoube {

/// The cards of charts on the Insights page.
class InsightCharts : public QWidget {
    Q_OBJECT

public:
    explicit InsightCharts(const Insights& insights);

signals:
    /// The user wants to see the games or positions behind a bar.
    void examplesChosen(const QString& title, const std::vector<adoube::Example>& examples);

private:
    using NamedGroups = std::vector<std::pair<QString, const Group*>>;

    /// Adds a card, and returns its layout.
    QVBoxLayout* addCard(const QString& title);
    /// Adds a row for each group that has games, under the headings of the columns.
    void addGroups(QVBoxLayout& card, const NamedGroups& groups);
    void addErrors(const QString& title, const Insights& insights, Lapse lapse);
    void addTurnarounds(QVBoxLayout& card, const Insights& insights);
    /// `peerFigure` may be null.
    void addTrend(const QString& title, const Insights& insights, Mean Group::* figure,
                  Mean Group::* peerFigure, const QString& unit);
    void addRow(QVBoxLayout& card, QAbstractButton* row, const QString& description, const QString& title,
                const std::vector<Example>& examples);
};

} // namespace adoube
