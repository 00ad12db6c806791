#pragma once

#include "insights/advice.h"

#include <QCoreApplication>
#include <QString>

namespace adoube {

/// These functions give the translated names and sentences of a report on many games.
class InsightWords {
    Q_DECLARE_TR_FUNCTIONS(InsightWords)

public:
    static QString phase(GamePhase phase);
    static QString speed(Speed speed);
    static QString clock(ClockLeft left);
    /// Returns a heading such as "Forks that you allow".
    static QString errors(ErrorKind kind);
    /// Returns a heading such as "French defence with Black".
    static QString opening(std::string_view name, Color color);
    /// A key of Insights::trend, such as "Mar 2025".
    static QString period(GameDate date);
    static QString title(const Advice& advice);
    /// The figures behind the advice, in a sentence or two.
    static QString detail(const Advice& advice);
    /// Says why there is no advice.
    static QString noAdvice(const Insights& insights);
};

} // namespace adoube
