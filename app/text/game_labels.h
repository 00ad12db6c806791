#pragma once

#include "game/odds.h"
#include "openings/openings.h"

#include <QCoreApplication>

namespace adoube {

/// What the window says about games, in plain text.
class GameLabels {
    Q_DECLARE_TR_FUNCTIONS(GameLabels)

public:
    /// On one line, cut short if need be; empty if the tag is absent or says "?".
    static QString tag(const Tags& tags, std::string_view name);
    static QString color(Color color);
    static QString player(const Tags& tags, Color color);
    /// "Morphy – Anderssen", or empty if neither is known.
    static QString players(const Tags& tags);
    /// The game's own title, or its players.
    static QString title(const Tags& tags);
    /// "Paris, 1858"
    static QString occasion(const Tags& tags);
    /// "1–0", or empty.
    static QString result(const Tags& tags);

    /// "C41 Philidor's defence"
    static QString opening(const Opening& opening);

    /// "Checkmate. White wins."
    static QString outcome(const Outcome& outcome);

    /// Parts the texts that are not empty by a middle dot.
    static QString dotted(QStringList texts);
};

} // namespace adoube
