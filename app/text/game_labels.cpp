#include "text/game_labels.h"

#include "game/game_date.h"
#include "text/opening_names.h"

#include <QDate>
#include <QLocale>

namespace adoube {
namespace {

std::optional<QString> knownTitle(const Tags& tags) {
    for (const QString& text :
         {GameLabels::tag(tags, "Title"), GameLabels::players(tags), GameLabels::tag(tags, "Event")}) {
        if (!text.isEmpty())
            return text;
    }
    return std::nullopt;
}

} // namespace

QString GameLabels::tag(const Tags& tags, std::string_view name) {
    constexpr qsizetype longest = 120;
    const QString value =
        QString::fromStdString(std::string(tags.value(name).substr(0, 4 * longest))).simplified();
    if (value == "?" || value == "-")
        return {};
    return value.size() > longest ? value.left(longest) + "…" : value;
}

QString GameLabels::color(Color color) {
    return color == Color::White ? tr("White") : tr("Black");
}

QString GameLabels::player(const Tags& tags, Color side) {
    const QString name = tag(tags, side == Color::White ? "White" : "Black");
    return name.isEmpty() ? color(side) : name;
}

QString GameLabels::players(const Tags& tags) {
    if (tag(tags, "White").isEmpty() && tag(tags, "Black").isEmpty())
        return {};
    return player(tags, Color::White) + " – " + player(tags, Color::Black);
}

QString GameLabels::title(const Tags& tags) {
    return knownTitle(tags).value_or(tr("Analysis board"));
}

QString GameLabels::titleInList(const Tags& tags) {
    return knownTitle(tags).value_or(tags.contains("FEN") ? tr("Untitled position") : tr("Untitled game"));
}

QString GameLabels::occasion(const Tags& tags) {
    const auto [year, month, day] = parseGameDate(tags.value("Date"));
    //: The format of a full date, in which d is the day, MMMM the name of the month and yyyy the year.
    const QString date =
        day > 0 ? QLocale().toString(QDate(year, month, day), tr("d MMMM yyyy")) : QString::number(year);
    const QString site = tag(tags, "Site");
    QStringList parts{site.isEmpty() || site.contains("://") ? tag(tags, "Event") : site,
                      year > 0 ? date : QString()};
    parts.removeAll(QString());
    parts.removeAll(title(tags));
    return parts.join(", ");
}

QString GameLabels::year(const Tags& tags) {
    const int year = parseGameDate(tags.value("Date")).year;
    return year > 0 ? QString::number(year) : QString();
}

QString GameLabels::result(const Tags& tags) {
    const QString marker = tag(tags, "Result");
    return marker == "*" ? QString() : QString(marker).replace("1/2", "½").replace('-', "–");
}

QString GameLabels::opening(const Opening& opening) {
    return QString::fromUtf8(opening.code) + ' ' + localOpeningName(opening.name);
}

QString GameLabels::variant(Variant variant) {
    if (variant == Variant::Standard)
        return {};
    return variant == Variant::Chess960 ? tr("Chess960") : tr("Shatranj");
}

QString GameLabels::outcome(const Outcome& outcome, Ruleset ruleset) {
    const bool drawn = outcome.result == Result::Draw;
    const bool whiteWins = outcome.result == Result::WhiteWins;
    const auto cause = [&] {
        switch (outcome.reason) {
        case EndReason::Checkmate: return tr("Checkmate.");
        case EndReason::Stalemate: return tr("Stalemate.");
        case EndReason::InsufficientMaterial: return tr("Neither side can mate.");
        case EndReason::Fivefold: return tr("The same position has occurred five times.");
        case EndReason::SeventyFiveMoves:
            return tr("Seventy-five moves have passed without a capture or a pawn move.");
        case EndReason::Threefold: return tr("The same position has occurred three times.");
        case EndReason::FiftyMoves: return tr("Fifty moves have passed without a capture or a pawn move.");
        case EndReason::Agreement: return tr("The players agree to a draw.");
        case EndReason::CappedPieceTaken: return tr("The capped piece has been captured.");
        case EndReason::WrongMate: return tr("Checkmate, but not in the agreed way.");
        case EndReason::DemandUnmet: return tr("No mate was given within fifty moves of the demand.");
        case EndReason::BareKing:
            return whiteWins ? tr("Black's king is bare.") : tr("White's king is bare.");
        case EndReason::BothBare: return tr("Both kings are bare.");
        case EndReason::SeventyMoves:
            return tr("Seventy moves have passed without a capture or a pawn move.");
        case EndReason::Abandoned: return tr("A player has left the game.");
        case EndReason::Aborted: return tr("The game was called off, and does not count.");
        case EndReason::ServerRuling: return tr("The server has ended the game.");
        case EndReason::Resignation:
            if (drawn)
                return tr("A player resigns, but the other side cannot mate.");
            return whiteWins ? tr("Black resigns.") : tr("White resigns.");
        case EndReason::FlagFall: break;
        }
        if (drawn)
            return tr("Time has run out, but the other side cannot mate.");
        return whiteWins ? tr("Black has run out of time.") : tr("White has run out of time.");
    };
    if (outcome.result == Result::Unfinished)
        return cause();
    if (drawn)
        return cause() + ' ' + tr("The game is drawn.");
    using enum EndReason;
    constexpr std::array decisive{Checkmate, Resignation, FlagFall,    CappedPieceTaken,
                                  WrongMate, Abandoned,   ServerRuling};
    if (ruleset == Ruleset::Chess && std::ranges::count(decisive, outcome.reason) == 0)
        return cause() + ' ' +
               (whiteWins ? tr("At these odds, White wins.") : tr("At these odds, Black wins."));
    return cause() + ' ' + (whiteWins ? tr("White wins.") : tr("Black wins."));
}

QString GameLabels::dotted(QStringList texts) {
    texts.removeAll(QString());
    return texts.join(" · ");
}

} // namespace adoube
