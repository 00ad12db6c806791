#pragma once

#include "motifs/illegal_moves.h"
#include "motifs/terms.h"
#include "review/review.h"
#include "uci/engine_fault.h"

#include <QCoreApplication>

namespace adoube {

/// Translated text for review verdicts, chess terms, illegal moves and engine failures.
class Teaching {
    Q_DECLARE_TR_FUNCTIONS(Teaching)

public:
    /// For example "Blunder". It is empty for a sound move.
    static QString verdict(Verdict verdict);
    /// For example "Blunder: it leaves the bishop en prise."
    static QString critique(const Critique& critique);
    /// For example "Passed pawn".
    static QString term(TermKind kind);
    /// For example "The king would pass over an attacked square."
    static QString illegality(const Illegality& why);
    /// For example "Stockfish is starting…".
    static QString engineStarting(const QString& engineName);
    /// For example "Stockfish does not answer."
    static QString engineFault(const QString& engineName, EngineFault fault);

private:
    static QString flaw(const Explanation& explanation);
    static QString definiteName(Role role);
    static QString indefiniteName(Role role);
    static QString movementRule(Role role);
};

} // namespace adoube
