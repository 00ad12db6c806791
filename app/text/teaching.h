#pragma once

#include "motifs/illegal_moves.h"
#include "motifs/terms.h"
#include "uci/engine_fault.h"

#include "motifs/mating_table.h"
#include <QCoreApplication>

namespace adoube {

/// These functions give translated text for chess terms, illegal moves and engine failures.
class Teaching {
    Q_DECLARE_TR_FUNCTIONS(Teaching)

public:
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
    static QString movementRule(Role role);

    /// Returns an empty string where the sentence for chess holds in shatranj too.
    static QString shatranjIllegality(const Illegality& why);
};

} // namespace adoube
