#pragma once

#include "game/odds.h"
#include "openings/openings.h"

#include <QCoreApplication>

namespace adoube {

/// These functions describe a game for the window, in translated plain text.
class GameLabels {
    Q_DECLARE_TR_FUNCTIONS(GameLabels)

public:
    /// A tag's value on one line, shortened if it is very long. It is empty if the tag is absent, "?" or "-".
    static QString tag(const Tags& tags, std::string_view name);
    static QString color(Color color);
    /// The player's name, or "White" or "Black" if it is not known.
    static QString player(const Tags& tags, Color color);
    /// Returns both names, such as "Morphy – Anderssen", or an empty string if neither is known.
    static QString players(const Tags& tags);
    /// Returns the Title tag, the players or the event, whichever is the first that is known, or else
    /// "Analysis board".
    static QString title(const Tags& tags);
    /// Returns title(), but with "Untitled game" or "Untitled position" in place of "Analysis board".
    static QString titleInList(const Tags& tags);
    /// Returns the place or event, and the date, such as "Paris, 27 December 1858". Of an incomplete date it
    /// gives only the year. It leaves out a part that repeats title().
    static QString occasion(const Tags& tags);
    /// Returns the year of the game, or an empty string if it is not known.
    static QString year(const Tags& tags);
    /// Returns the result, such as "1–0", or an empty string for an unfinished game.
    static QString result(const Tags& tags);

    /// Returns the ECO code and the name, such as "C41 Philidor's defence".
    static QString opening(const Opening& opening);

    /// Says why the game ended and who won, such as "Checkmate. White wins."
    static QString outcome(const Outcome& outcome, Ruleset ruleset = Ruleset::Chess);

    /// Returns the name of the variant, or an empty string for standard chess.
    static QString variant(Variant variant);

    /// Joins the texts that are not empty with a middle dot.
    static QString dotted(QStringList texts);
};

} // namespace adoube
