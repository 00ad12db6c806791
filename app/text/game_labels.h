#pragma once

#include "game/odds.h"
#include "openings/openings.h"

#include <QCoreApplication>

namespace adoube {

/// Translated plain text that describes a game in the window.
class GameLabels {
    Q_DECLARE_TR_FUNCTIONS(GameLabels)

public:
    /// A tag's value on one line, shortened if it is very long. It is empty if the tag is absent, "?" or "-".
    static QString tag(const Tags& tags, std::string_view name);
    static QString color(Color color);
    /// The player's name, or "White" or "Black" if it is not known.
    static QString player(const Tags& tags, Color color);
    /// For example "Morphy – Anderssen". It is empty if neither player is known.
    static QString players(const Tags& tags);
    /// The first that is known of the Title tag, the players and the event, or else "Analysis board".
    static QString title(const Tags& tags);
    /// The place or event, and the year, for example "Paris, 1858".
    static QString occasion(const Tags& tags);
    /// For example "1–0". It is empty for an unfinished game.
    static QString result(const Tags& tags);

    /// For example "C41 Philidor's defence".
    static QString opening(const Opening& opening);

    /// For example "Checkmate. White wins."
    static QString outcome(const Outcome& outcome);

    /// Joins the texts that are not empty with a middle dot.
    static QString dotted(QStringList texts);
};

} // namespace adoube
