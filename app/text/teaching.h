#pragma once

#include "motifs/illegal_moves.h"
#include "motifs/terms.h"
#include "review/review.h"
#include "uci/engine_fault.h"

#include <QCoreApplication>

namespace adoube {

/// What the rules and the engines have found, in translated words.
class Teaching {
    Q_DECLARE_TR_FUNCTIONS(Teaching)

public:
    /// "Blunder"; empty for a sound move.
    static QString verdict(Verdict verdict);
    /// "Blunder: it leaves the bishop en prise."
    static QString critique(const Critique& critique);
    /// "Passed pawn"
    static QString term(TermKind kind);
    /// "The king would pass over an attacked square."
    static QString illegality(const Illegality& why);
    /// "Stockfish does not answer."
    static QString engineStarting(const QString& engineName);
    static QString engineFault(const QString& engineName, EngineFault fault);

private:
    static QString flaw(const Explanation& explanation);
    static QString theMan(Role role);
    static QString aMan(Role role);
    static QString wayOf(Role role);
};

} // namespace adoube
