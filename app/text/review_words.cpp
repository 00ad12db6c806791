#include "text/review_words.h"

#include "motifs/captures.h"
#include "motifs/pawn_structure.h"
#include "notation/letters.h"
#include "notation/san.h"
#include "notation/shatranj_letters.h"
#include "text/game_labels.h"
#include "text/language.h"
#include "text/piece_words.h"

namespace adoube {
namespace {

PieceWords wordsFor(const Explanation& explanation) {
    return PieceWords(explanation.line.at(0).ruleset());
}

QString squareName(PlacedPiece piece) {
    return QString::fromStdString(nameOf(piece.square));
}

/// Whether the victim is lost by the exchange on its own square, and not to a tactic that forbids taking
/// back.
bool isTakenWithGain(const Explanation& explanation) {
    const Line& line = explanation.line;
    const Square victim = explanation.pieces.back().square;
    for (std::size_t ply = 0; ply < explanation.pointLength; ++ply) {
        const Move move = line.move(ply);
        if (line.at(ply).capturedBy(move) && line.at(ply).victimSquare(move) == victim)
            return gainBy(line.at(ply), move) > 0;
    }
    return true;
}

} // namespace

QString ReviewWords::verdict(Verdict verdict) {
    return QStringList{{}, tr("Inaccuracy"), tr("Mistake"), tr("Blunder")}[indexOf(verdict)];
}

QString ReviewWords::praise(Praise praise) {
    return praise == Praise::OnlyMove ? tr("The only move") : tr("A sound sacrifice");
}

QString ReviewWords::critique(const Critique& critique) {
    if (critique.praise)
        return tr("%1: %2").arg(praise(*critique.praise),
                                critique.praise == Praise::OnlyMove
                                    ? tr("every other is much worse.")
                                    : tr("it gives up material, and loses nothing by it."));
    if (critique.verdict != Verdict::Sound)
        return tr("%1: %2").arg(verdict(critique.verdict),
                                reason(critique.explanation) + (critique.verdict == Verdict::Blunder
                                                                    ? sequel(critique.explanation)
                                                                    : QString()));
    return critique.principle == OpeningPrinciple::Develop ? tr("Bring out the minor pieces first.")
                                                           : tr("This was the time to castle.");
}

std::string ReviewWords::comment(const Critique& critique) {
    return ReviewWords::critique(critique).toStdString();
}

QString ReviewWords::reason(const Explanation& explanation) {
    return headline(explanation) + details(explanation);
}

QString ReviewWords::threat(const Position& afterPass, const PositionEval& eval) {
    const QString side = GameLabels::color(afterPass.turn());
    if (const auto gain = explainGain(afterPass, eval))
        return tr("%1 threatens %2.").arg(side, thing(*gain)) + details(*gain);
    return tr("%1 threatens neither mate nor material, and would go on with %2.")
        .arg(side, moves(Line(afterPass, eval.line), 0, 1));
}

QString ReviewWords::clue(const Clue& clue) {
    const PieceWords words(clue.ruleset);
    switch (clue.kind) {
    case Clue::Kind::Gain:
        return clue.cause <= Cause::BackRankMate
                   ? tr("Look for a forced win.")
                   : tr("Look for %1.").arg(thing({.kind = {clue.cause, Lapse::Missed}}));
    case Clue::Kind::Danger: return tr("Look after %1.").arg(words.object(clue.piece));
    case Clue::Kind::Develop: return tr("Bring another piece into play.");
    case Clue::Kind::Castle: return tr("Think of your king's safety.");
    case Clue::Kind::Piece: break;
    }
    return tr("Look for a good way to move %1.").arg(words.some(clue.piece.role));
}

QString ReviewWords::heading(Cause cause) {
    return QStringList{tr("Mates"),
                       tr("Back-rank mates"),
                       tr("Captures of loose pieces"),
                       tr("Captures of poorly defended pieces"),
                       tr("Forks"),
                       tr("Pins"),
                       tr("Skewers"),
                       tr("Discovered attacks"),
                       tr("Traps"),
                       tr("Overloads"),
                       tr("Removals of a defender"),
                       tr("Double attacks"),
                       tr("Attacks on weak points"),
                       tr("Mate threats"),
                       tr("Promotions"),
                       tr("Wins of the exchange"),
                       tr("Bad captures"),
                       tr("Recaptures"),
                       tr("In-between moves"),
                       tr("Stalemates"),
                       tr("The condition"),
                       tr("Perpetual checks"),
                       tr("Attacks on the king"),
                       tr("Holes in a king's cover"),
                       tr("Castling troubles"),
                       tr("Passed pawns"),
                       tr("Weak pawns"),
                       tr("Trades"),
                       tr("Slow development"),
                       tr("Gains of time"),
                       tr("Invasions"),
                       tr("Active pieces"),
                       tr("Passive pieces"),
                       tr("Central pawn advances"),
                       tr("Pawn breaks"),
                       tr("Won endings thrown away"),
                       tr("Drawn endings thrown away"),
                       tr("Other combinations"),
                       tr("No clear cause")}
        .at(indexOf(cause));
}

QString ReviewWords::moves(const Line& line, std::size_t begin, std::size_t end) {
    QStringList words;
    for (std::size_t ply = begin; ply < std::min(end, line.size()); ++ply) {
        const Position& position = line.at(ply);
        if (position.turn() == Color::White || ply == begin)
            words << QString::number(position.moveNumber()) + (position.turn() == Color::White ? "." : "...");
        const std::string san = toSan(position, line.move(ply));
        words << withOwnPieceLetters(
            QString::fromStdString(position.isShatranj() ? withShatranjScreenLetters(san) : san));
    }
    return words.join(' ');
}

QString ReviewWords::thing(const Explanation& explanation) {
    const QString count = PieceWords::number(explanation.mateMoves);
    switch (explanation.kind.cause) {
    case Cause::Mate:
        return (explanation.line.at(0).isShatranj() ? tr("a win in %1") : tr("mate in %1")).arg(count);
    case Cause::BackRankMate: return tr("a back-rank mate in %1").arg(count);
    case Cause::LoosePiece: return tr("the capture of an undefended piece");
    case Cause::Underdefended: return tr("the capture of a poorly defended piece");
    case Cause::Fork: return tr("a fork");
    case Cause::Pin: return tr("a pin");
    case Cause::Skewer: return tr("a skewer");
    case Cause::DiscoveredAttack: return tr("a discovered attack");
    case Cause::TrappedPiece: return tr("the trapping of a piece");
    case Cause::OverloadedDefender: return tr("a blow at an overloaded defender");
    case Cause::RemovedDefender: return tr("the removal of a defender");
    case Cause::DoubleAttack: return tr("a double attack");
    case Cause::WeakPoint: return tr("an attack on a weak point");
    case Cause::Intermezzo: return tr("an in-between move");
    case Cause::MateThreat: return tr("a mating attack that wins material");
    case Cause::Promotion: return tr("a promotion");
    case Cause::Exchange: return tr("the win of the exchange");
    case Cause::PerpetualCheck: return tr("a perpetual check");
    case Cause::KingAttack: return tr("an attack on the king");
    case Cause::PassedPawn: return tr("a dangerous passed pawn");
    case Cause::Tempo: return tr("a gain of time");
    case Cause::Invasion: return tr("an invasion");
    case Cause::ActivePiece: return tr("more active play");
    case Cause::PawnBreak: return tr("a pawn break");
    case Cause::Centre: return tr("an advance in the centre");
    default: return tr("a way to win material");
    }
}

QString ReviewWords::headline(const Explanation& explanation) {
    const auto [cause, lapse] = explanation.kind;
    const PieceWords words = wordsFor(explanation);
    const auto either = [isMissed = lapse == Lapse::Missed](const QString& allowed, const QString& missed) {
        return isMissed ? missed : allowed;
    };
    const auto object = [&](std::size_t index) { return words.object(explanation.pieces[index]); };
    switch (cause) {
    case Cause::LoosePiece:
        return either(tr("it leaves %1 hanging."), tr("it fails to take %1, which has no defender."))
            .arg(object(1));
    case Cause::Underdefended:
        if (!isTakenWithGain(explanation))
            return either(tr("it allows %1."), tr("it misses %1.")).arg(thing(explanation));
        return either(tr("it leaves %1 en prise."), tr("it fails to take %1, which is en prise."))
            .arg(object(1));
    case Cause::Exchange:
        return either(tr("it loses the exchange."), tr("it misses %1.").arg(thing(explanation)));
    case Cause::BadCapture:
        return tr("the capture on %1 costs more than it takes.").arg(squareName(explanation.pieces[0]));
    case Cause::Recapture: return tr("it fails to take back on %1.").arg(squareName(explanation.pieces[0]));
    case Cause::Stalemate: return tr("it gives stalemate.");
    case Cause::Condition:
        return either(tr("the condition can no longer be met."), tr("it misses a forced win."));
    case Cause::KingShelter:
        return either(tr("it weakens the king's cover."),
                      tr("it misses a chance to open up the enemy king."));
    case Cause::Castling:
        return either(tr("it costs the right to castle."),
                      explanation.pieces.empty()
                          ? tr("it puts off castling, and this was the time for it.")
                          : tr("it misses a chance to keep the enemy king from castling."));
    case Cause::WeakPawn:
        return either(tr("it weakens the pawns."), tr("it misses a chance to weaken the enemy pawns."));
    case Cause::Trade: return either(tr("it leads to a bad trade."), tr("it misses a good trade."));
    case Cause::Development: return tr("it neglects development.");
    case Cause::PassivePiece: return tr("it leaves %1 with few safe moves.").arg(object(0));
    case Cause::WonEnding: return tr("it throws away a won ending.");
    case Cause::DrawnEnding: return tr("it throws away an ending that could be held.");
    case Cause::Material:
        return either(tr("it loses %1."), tr("it misses a way to win %1."))
            .arg(words.material(explanation.material));
    case Cause::Unknown: return tr("the engine rates the position much lower after it.");
    default: return either(tr("it allows %1."), tr("it misses %1.")).arg(thing(explanation));
    }
}

QString ReviewWords::tacticalDetail(const Explanation& explanation, const QString& line) {
    const PieceWords words = wordsFor(explanation);
    const std::vector<PlacedPiece>& pieces = explanation.pieces;
    const auto subject = [&](std::size_t index) { return words.subject(pieces[index]); };
    const auto object = [&](std::size_t index) { return words.object(pieces[index]); };
    switch (explanation.kind.cause) {
    case Cause::Fork:
        return tr("After %1, %2 attacks %3.")
            .arg(line, subject(0), words.objects(std::span(pieces).subspan(1)));
    case Cause::Pin: return tr("After %1, %2 pins %3 to %4.").arg(line, subject(0), object(1), object(2));
    case Cause::Skewer:
        return tr("After %1, %2 attacks %3, and behind it %4.").arg(line, subject(0), object(1), object(2));
    case Cause::DiscoveredAttack:
        return tr("%1 uncovers %2, which attacks %3.").arg(line, object(0), object(1));
    case Cause::TrappedPiece: return tr("After %1, %2 has no safe square.").arg(line, subject(1));
    case Cause::OverloadedDefender:
        return tr("After %1, %2 cannot both take on %3 and defend %4.")
            .arg(line, subject(0), squareName(pieces[1]), object(2));
    case Cause::RemovedDefender:
        return tr("%1 gets rid of %2, which defends %3.").arg(line, object(0), object(1));
    case Cause::DoubleAttack:
        return tr("After %1, %2 are both attacked.").arg(line, words.subjects(std::span(pieces).subspan(1)));
    case Cause::WeakPoint: return tr("After %1, %2 is under attack.").arg(line, subject(1));
    case Cause::Intermezzo: return tr("The right order is %1.").arg(line);

    case Cause::MateThreat: return tr("%1 threatens mate on %2.").arg(line, squareName(pieces[0]));
    case Cause::Promotion: return tr("The pawn promotes on %2 after %1.").arg(line, squareName(pieces[0]));
    default: return {};
    }
}

QString ReviewWords::positionalDetail(const Explanation& explanation, const QString& line) {
    const PieceWords words = wordsFor(explanation);
    const std::vector<PlacedPiece>& pieces = explanation.pieces;
    const auto [cause, lapse] = explanation.kind;
    if (pieces.empty())
        return cause == Cause::KingAttack || cause == Cause::PerpetualCheck ? tr("The line is %1.").arg(line)
                                                                            : QString();
    const QString first = words.subject(pieces.front());
    const Board& board = explanation.line.boardAt(explanation.pointLength);
    switch (cause) {
    case Cause::KingAttack:
        return tr("After %1, %2 bear down on the king.").arg(line, words.subjects(pieces));
    case Cause::KingShelter: return tr("After %1, %2 has fewer pawns in front of it.").arg(line, first);
    case Cause::Castling: return tr("After %1, %2 can no longer castle.").arg(line, first);
    case Cause::PassedPawn:
        return tr("After %1, no pawn can stop %2.").arg(line, words.object(pieces.front()));
    case Cause::WeakPawn:
        return (isolatedPawns(board, board.pieceAt(pieces.front().square)->color)
                        .contains(pieces.front().square)
                    ? tr("After %1, %2 is isolated.")
                    : tr("After %1, %2 is doubled."))
            .arg(line, first);
    case Cause::Trade:
        return tr("%1 trades %2 for %3.")
            .arg(line, words.object(pieces[lapse == Lapse::Allowed ? 0 : 1]),
                 words.object(pieces[lapse == Lapse::Allowed ? 1 : 0]));
    case Cause::Development: return tr("%1 brings out %2.").arg(line, words.object(pieces.front()));
    case Cause::Tempo: return tr("%1 drives away %2.").arg(line, words.object(pieces.front()));
    case Cause::Invasion: return tr("After %1, %2 stands in enemy ground.").arg(line, first);
    case Cause::ActivePiece:
        return (pieces.front().role == Role::King ? tr("After %1, %2 is nearer to the centre.")
                                                  : tr("After %1, %2 has more scope."))
            .arg(line, first);
    case Cause::PawnBreak: return tr("After %1, %2 attacks %3.").arg(line, first, words.object(pieces[1]));
    case Cause::Centre: return tr("After %1, %2 takes space.").arg(line, first);
    default: return {};
    }
}

QString ReviewWords::sequel(const Explanation& explanation) {
    const Line& line = explanation.line;
    const Cause cause = explanation.kind.cause;
    const bool isQuoted = explanation.material.worth > 0;
    if (cause < Cause::KingShelter || cause > Cause::PawnBreak || isQuoted ||
        explanation.pointLength + 2 > line.size())
        return {};
    return continuation(explanation);
}

QString ReviewWords::continuation(const Explanation& explanation) {
    const QString rest = moves(explanation.line, explanation.pointLength, explanation.line.size());
    return rest.isEmpty() ? rest : ' ' + tr("The line goes on %1.").arg(rest);
}

QString ReviewWords::details(const Explanation& explanation) {
    const auto [cause, lapse] = explanation.kind;
    const Line& whole = explanation.line;

    // The error itself is quoted only where it makes the point.
    const bool skipsError = lapse == Lapse::Allowed && explanation.pointLength > 1 && cause != Cause::Trade;
    const QString line = moves(whole, skipsError ? 1 : 0, explanation.pointLength);
    const QString won = wordsFor(explanation).material(explanation.material);
    if (cause == Cause::BadCapture ||
        (cause == Cause::Trade && !won.isEmpty() && explanation.material.worth == 0))
        return ' ' + tr("After %1, it has cost %2.").arg(line, won);
    const QString detail = cause < Cause::PerpetualCheck ? tacticalDetail(explanation, line)
                                                         : positionalDetail(explanation, line);
    if (cause > Cause::KingAttack && cause <= Cause::PawnBreak && explanation.material.worth > 0)
        return (detail.isEmpty() ? detail : ' ' + detail) + continuation(explanation) + ' ' +
               tr("That wins %1.").arg(won);
    // What is left after many captures has little to do with the motif.
    const bool isMixed = explanation.material.won.size() + explanation.material.lost.size() > 3;
    if (!detail.isEmpty())
        return ' ' + detail +
               (won.isEmpty() || cause == Cause::Promotion
                    ? QString()
                    : ' ' + (isMixed ? tr("That wins material.") : tr("That wins %1.").arg(won)));
    if (!won.isEmpty() && cause != Cause::Material && cause != Cause::Exchange)
        return ' ' + tr("%1 wins %2.").arg(line, won);
    if (!won.isEmpty() ||
        (cause <= Cause::BackRankMate && !explanation.pieces.empty() && explanation.mateMoves <= 4))
        return ' ' + tr("The line is %1.").arg(line);
    const QString start = moves(whole, lapse == Lapse::Allowed ? 1 : 0, 4);
    const bool needsLine =
        cause <= Cause::BackRankMate || cause >= Cause::WonEnding || cause == Cause::Recapture;
    return needsLine && !start.isEmpty() ? ' ' + tr("The line begins %1.").arg(start) : QString();
}

} // namespace adoube
