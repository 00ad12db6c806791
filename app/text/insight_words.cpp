#include "text/insight_words.h"

#include "text/opening_names.h"
#include "text/review_words.h"

#include <QDate>
#include <QLocale>
#include <algorithm>

namespace adoube {

QString InsightWords::phase(GamePhase phase) {
    return QStringList{tr("Opening"), tr("Middlegame"), tr("Endgame")}[indexOf(phase)];
}

QString InsightWords::speed(Speed speed) {
    return QStringList{tr("Bullet"), tr("Blitz"), tr("Rapid"), tr("Classical"),
                       tr("No clock")}[indexOf(speed)];
}

QString InsightWords::clock(ClockLeft left) {
    return QStringList{tr("Over 2 minutes"), tr("Under 2 minutes"), tr("Under 30 seconds")}[indexOf(left)];
}

QString InsightWords::errors(ErrorKind kind) {
    using enum Cause;
    QString heading = ReviewWords::heading(kind.cause);

    if (kind.cause == LoosePiece)
        return kind.lapse == Lapse::Allowed ? tr("Pieces that you leave hanging")
                                            : tr("Loose pieces that you fail to take");

    // These headings already say what goes wrong.
    constexpr std::array plain{BadCapture,   Stalemate, Condition,   Development,
                               PassivePiece, WonEnding, DrawnEnding, Unknown};
    if (std::ranges::count(plain, kind.cause) > 0)
        return heading;
    return (kind.lapse == Lapse::Allowed ? tr("%1 that you allow") : tr("%1 that you miss")).arg(heading);
}

QString InsightWords::opening(std::string_view name, Color color) {
    return (color == Color::White ? tr("%1 with White") : tr("%1 with Black")).arg(localOpeningName(name));
}

QString InsightWords::period(GameDate date) {
    const QDate day(date.year, std::max<int>(1, date.month), std::max<int>(1, date.day));
    if (date.month == 0)
        return date.year == 0 ? QString() : QString::number(date.year);
    return QLocale().toString(day, date.day == 0 ? "MMM yyyy" : "d MMM yyyy");
}

QString InsightWords::title(const Advice& advice) {
    switch (advice.topic) {
    case Advice::Topic::Errors: return errors(advice.kind);
    case Advice::Topic::Opening: return opening(advice.opening, advice.color);
    case Advice::Topic::Conversion: return tr("Won positions slip away");
    case Advice::Topic::Phase:
        return QStringList{tr("Errors in the opening"), tr("Errors in the middlegame"),
                           tr("Errors in the endgame")}[indexOf(advice.phase)];
    case Advice::Topic::Clock: break;
    }
    return tr("Losses on time");
}

QString InsightWords::detail(const Advice& advice) {
    QString pattern = tr("%L1 errors in %L2 games. Players of your rating would make about %L3.");
    if (advice.topic == Advice::Topic::Opening)
        pattern = tr("You score %L1% in %L2 games. Players of your rating score %L3% there.");
    if (advice.topic == Advice::Topic::Conversion)
        pattern = tr(
            "You won %L1% of the %L2 games in which you were well ahead. Players of your rating win %L3%.");
    if (advice.topic == Advice::Topic::Clock)
        return tr("You lost %L1 of %L2 games on time.").arg(qRound(advice.figure)).arg(advice.games);
    return pattern.arg(qRound(advice.figure)).arg(advice.games).arg(qRound(advice.peerFigure));
}

QString InsightWords::noAdvice(const Insights& insights) {
    const int reviewed = insights.all.accuracy.count();
    if (reviewed >= leastGamesForAdvice)
        return tr("No weakness stands out in these games.");
    return tr("There are too few games to tell what to work on. It takes %1, and there are %2 so far.")
        .arg(leastGamesForAdvice)
        .arg(reviewed);
}

} // namespace adoube
