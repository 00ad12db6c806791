#pragma once

#include "motifs/illegal_moves.h"
#include "motifs/terms.h"
#include "review/review.h"
#include "uci/engine_fault.h"

#include "motifs/mating_table.h"
#include <QCoreApplication>

namespace adoube {

/// These functions give translated text for review verdicts, chess terms, illegal moves and engine failures.
class Teaching {
    Q_DECLARE_TR_FUNCTIONS(Teaching)

public:
    /// Returns a word such as "Blunder", or an empty string for a sound move.
    static QString verdict(Verdict verdict);
    /// Explains a verdict, such as "Blunder: it leaves the bishop en prise.", and adds any advice on the
    /// opening. The result is empty for a sound move that needs no advice.
    static QString critique(const Critique& critique);
    /// Returns the name of a term, such as "Passed pawn".
    static QString term(TermKind kind);

    /// Returns the name of an ending, such as "Queen against rook".
    static QString ending(const MatingTableRow& row);

    /// Says who wins the ending, and where the old book is wrong, such as "Usually a draw".
    static QString verdict(const MatingTableRow& row);
    /// Returns a sentence such as "The king would pass over an attacked square."
    static QString illegality(const Illegality& why);
    /// Returns a sentence such as "Stockfish is starting…".
    static QString engineStarting(const QString& engineName);
    /// Returns a sentence such as "Stockfish does not answer."
    static QString engineFault(const QString& engineName, EngineFault fault);

private:
    static QString flaw(const Explanation& explanation);
    static QString definiteName(Role role, Ruleset ruleset);
    static QString indefiniteName(Role role, Ruleset ruleset);
    static QString movementRule(Role role);

    /// Returns an empty string where the sentence for chess holds in shatranj too.
    static QString shatranjIllegality(const Illegality& why);
};

} // namespace adoube
