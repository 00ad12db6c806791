#include "review/explanation.h"

#include "motifs/captures.h"
#include "review/judgement.h"
#include "review/positional_causes.h"
#include "rules/outcome.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::size_t longestShownLine = 8;

/// Explains a forced mate. `first` is the ply of the line at which the winner's moves begin.
Explanation explainMate(const Line& line, std::size_t first, Lapse lapse, int moves) {
    const Line attack = line.part(first, line.size());
    Explanation explanation{.kind = {Cause::Mate, lapse},
                            .line = line,
                            .pointLength = std::min(first + 1, line.size()),
                            .mateMoves = moves};
    if (const auto tactic = tacticOf(attack); tactic && tactic->motif <= Motif::BackRankMate) {
        explanation.kind.cause = causeOf(tactic->motif);
        explanation.pointLength = line.size();
        explanation.pieces = {tactic->agent, tactic->targets.front()};
    }
    return explanation;
}

/// Explains how the side that moves at ply `first` wins `material` by the end of the line.
Explanation explainMaterial(const Line& line, std::size_t first, Lapse lapse,
                            const MaterialChange& material) {
    Explanation explanation{
        .kind = {Cause::Material, lapse}, .line = line, .pointLength = line.size(), .material = material};
    while (explanation.pointLength > first + 1 &&
           line.boardAt(explanation.pointLength - 1).occupied().count() ==
               line.boardAt(line.size()).occupied().count())
        --explanation.pointLength;
    const std::size_t wholeLength = explanation.pointLength;
    const auto tactic = tacticOf(line.part(first, line.size()));
    if (material.winsExchange() && (!tactic || tactic->motif == Motif::Underdefended)) {
        explanation.kind.cause = Cause::Exchange;
    } else if (tactic) {
        explanation.kind.cause = causeOf(tactic->motif);
        explanation.pointLength = first + tactic->ply + 1;
        explanation.pieces = tactic->targets;
        explanation.pieces.insert(explanation.pieces.begin(), tactic->agent);

        // A capture is credited with what it wins on its own square. If much of that is won back, the whole
        // line is quoted.
        const MaterialChange atOnce = MaterialChange::between(
            line.boardAt(first), line.boardAt(line.endOfExchange(first + tactic->ply)),
            line.at(first).turn());
        const bool isPlain = tactic->motif <= Motif::Underdefended;
        if (isPlain && atOnce.worth > 0 && atOnce.worth <= material.worth + 1)
            explanation.material = atOnce;
        else if (isPlain)
            explanation.pointLength = wholeLength;

        // After a trade of a knight for a bishop, it is the piece that the sentence names that counts as won.
        const Role victim = tactic->targets.empty() ? Role::Pawn : tactic->targets.back().role;
        const bool losesDefender =
            tactic->motif == Motif::RemovedDefender || tactic->motif == Motif::OverloadedDefender;
        std::vector<Role>& won = explanation.material.won;
        if ((isPlain || losesDefender) && !won.empty() &&
            line.boardAt(0).valueOf(victim) == line.boardAt(0).valueOf(won.front()))
            won.front() = victim;
    } else if (checksIn(line.part(first, std::min(first + 6, explanation.pointLength)),
                        opposite(line.at(first).turn())) >= 2) {
        explanation.kind.cause = Cause::KingAttack;
    }
    return explanation;
}

/// Explains a line, which begins with the error, in which the mover loses material.
Explanation explainLoss(const Line& line) {
    const Color opponent = line.at(1).turn();
    const MaterialChange whole = line.materialAt(line.size(), opponent);
    const bool isCapture = line.at(0).capturedBy(line.move(0)).has_value();
    const std::size_t exchangeEnd = isCapture ? line.endOfExchange(0) : 1;
    if (whole.worth > 0 && isCapture && 2 * line.materialAt(exchangeEnd, opponent).worth >= whole.worth)
        return {.kind = {Cause::BadCapture},
                .line = line,
                .pointLength = exchangeEnd,
                .pieces = {{line.boardAt(0).roleAt(line.move(0).from()), line.move(0).to()}},
                .material = line.materialAt(exchangeEnd, opponent)};

    // The recapture of a trade wins nothing, so the motif is sought after it.
    const std::size_t first = exchangeEnd % 2 == 1 ? exchangeEnd : std::min(exchangeEnd + 1, line.size());
    const MaterialChange later =
        MaterialChange::between(line.boardAt(exchangeEnd), line.boardAt(line.size()), opponent);
    return explainMaterial(line, first, Lapse::Allowed, whole.worth > 0 ? whole : later);
}

/// Explains an error by a piece that can be taken at once in one line, and is not taken in the other. That is
/// the plainest cause, whatever the lines win or give back later.
std::optional<Explanation> explainFreePiece(const JudgedMove& judged, const Line& played, const Line& best,
                                            int leastGain) {
    const auto gainAt = [](const Line& line, std::size_t ply) {
        return ply < line.size() && line.at(ply).capturedBy(line.move(ply)) && !line.move(ply).promotion()
                   ? MaterialChange::between(line.boardAt(ply), line.boardAt(line.endOfExchange(ply)),
                                             line.at(ply).turn())
                         .worth
                   : 0;
    };
    const auto takesToo = [](const Line& other, Square square, std::size_t first) {
        for (std::size_t ply = first; ply < std::min(first + 3, other.size()); ply += 2) {
            if (other.move(ply).to() == square)
                return true;
        }
        return false;
    };
    const int taken = std::max(0, gainAt(played, 0));
    const int lost = played.size() > 1 && played.move(1).to() != judged.move.to() &&
                             !takesToo(best, played.move(1).to(), 1)
                         ? gainAt(played, 1) - taken
                         : 0;
    const int forgone = takesToo(played, best.move(0).to(), 0) || best.move(0).to() == judged.lastCapture
                            ? 0
                            : gainAt(best, 0) - taken;
    if (std::max(lost, forgone) < leastGain)
        return std::nullopt;
    const Lapse lapse = lost >= forgone ? Lapse::Allowed : Lapse::Missed;
    const std::size_t first = lapse == Lapse::Allowed ? 1 : 0;
    const Line& whole = lapse == Lapse::Allowed ? played : best;
    const Line line = whole.part(0, std::max(whole.endOfExchange(first), first + 2));
    const Explanation explanation =
        explainMaterial(line, first, lapse,
                        MaterialChange::between(line.boardAt(first), line.boardAt(line.endOfExchange(first)),
                                                line.at(first).turn()));
    const Cause cause = explanation.kind.cause;
    const bool isByCapture = cause <= Cause::Underdefended || cause == Cause::OverloadedDefender ||
                             cause == Cause::RemovedDefender;
    return isByCapture ? std::optional(explanation) : std::nullopt;
}

/// The part of an engine's line in which material is counted. Late moves are hardly searched, so this
/// part stops before a late sacrifice that nothing forces or repays, or a late capture of a defended piece
/// with no recapture.
Line countedPart(const Line& whole) {
    constexpr std::size_t firstLatePly = 6;
    const std::size_t settled = whole.settledLength();
    for (std::size_t ply = firstLatePly; ply < settled; ++ply) {
        const Position& position = whole.at(ply);
        const Move move = whole.move(ply);
        if (position.inCheck() || !position.capturedBy(move))
            continue;
        const bool isDesperado = piecesEnPrise(position, position.turn()).contains(move.from());
        const int gain = gainBy(position, move);
        const int change =
            MaterialChange::between(position.board(), whole.boardAt(settled), position.turn()).worth;
        const bool isUnanswered =
            gain <= 0 && whole.endOfExchange(ply) == ply + 1 && whole.endOfExchange(ply - 1) == ply;
        if ((gain < 0 && change == gain && !isDesperado) || isUnanswered)
            return whole.part(0, ply);
    }
    return whole.part(0, settled);
}

/// What the line's first move wins by capturing. The recapture may wait for another exchange or a check.
int gainOfFirstCapture(const Line& line) {
    const Move move = line.move(0);
    if (!line.at(0).capturedBy(move))
        return 0;
    const std::size_t end = line.endOfExchange(0);
    const bool isRecapturedLate = end == 1 && line.size() > 3 && !line.isQuietAt(1) &&
                                  line.move(2).from() != move.to() && line.move(3).to() == move.to();
    const int gain = line.materialAt(end, line.at(0).turn()).worth;
    return std::max(0, isRecapturedLate ? gain - line.boardAt(1).valueOf(line.boardAt(1).roleAt(move.to()))
                                        : gain);
}

/// Compares what the two lines win. None if the move costs no material.
std::optional<Explanation> compareMaterial(const JudgedMove& judged, const Line& wholePlayed,
                                           const Line& wholeBest) {
    const Color mover = judged.position.turn();
    const Line played = wholePlayed.settledLength() > 0 ? countedPart(wholePlayed) : wholePlayed.part(0, 1);
    const Line best = countedPart(wholeBest);
    const MaterialChange bestChange = best.materialAt(best.size(), mover);
    const int taken = gainOfFirstCapture(played);
    const int lost = taken - played.materialAt(played.size(), mover).worth;
    const int forgone = bestChange.worth - taken;
    if (lost + forgone <= 0)
        return std::nullopt;
    if (lost > 0 && lost >= forgone)
        return explainLoss(played);
    if (bestChange.worth <= 0)
        return std::nullopt;
    if (const Move better = best.move(0); better.to() == judged.lastCapture &&
                                          judged.move.to() != better.to() &&
                                          gainBy(judged.position, better) >= bestChange.worth - 1)
        return Explanation{.kind = {Cause::Recapture, Lapse::Missed},
                           .line = best,
                           .pointLength = 1,
                           .pieces = piecesOn(best.boardAt(0), better.to())};
    for (const std::size_t ply : {2U, 4U}) {
        if (ply < best.size() && best.move(ply) == judged.move && judged.position.capturedBy(judged.move))
            return Explanation{
                .kind = {Cause::Intermezzo, Lapse::Missed}, .line = best, .pointLength = ply + 1};
    }
    Explanation missed = explainMaterial(best, 0, Lapse::Missed, bestChange);

    // The move does take that piece, so what matters is how.
    if (missed.kind.cause <= Cause::Underdefended && missed.pieces.back().square == judged.move.to()) {
        if (lost + forgone < 2)
            return std::nullopt;
        missed.kind.cause = Cause::Material;
        missed.pointLength = std::max(missed.pointLength, best.endOfExchange(0));
        missed.pieces.clear();
    }
    return missed;
}

/// Explains an error that ends the game or changes who can force its end.
std::optional<Explanation> explainForcedEnd(const JudgedMove& judged, const Line& played, const Line& best) {
    const Color mover = judged.position.turn();
    const HouseRules& rules = judged.rules;
    if (const Position& next = played.at(1);
        rules.after(judged.position, judged.move).permittedMoves(next).empty() && !next.inCheck() &&
        !next.isShatranj())
        return Explanation{.kind = {Cause::Stalemate}, .line = played};

    // The engine reports any win by the receiver as a mate, though the receiver may also win by taking the
    // capped piece, or by being mated in the wrong way.
    const auto isByCondition = [&rules](Score::Mate mate) {
        return rules.condition && mate.winner != rules.condition->giver;
    };
    if (const auto mate = judged.after.score.forcedMate(); mate && mate->winner != mover)
        return isByCondition(*mate) ? Explanation{.kind = {Cause::Condition}, .line = played}
                                    : explainMate(played, 1, Lapse::Allowed, mate->moves);
    if (const auto mate = judged.before.score.forcedMate(); mate && mate->winner == mover)
        return isByCondition(*mate) ? Explanation{.kind = {Cause::Condition, Lapse::Missed}, .line = best}
                                    : explainMate(best, 0, Lapse::Missed, mate->moves);
    return std::nullopt;
}

/// Adds a pawn that the quoted line wins and keeps, and the other does not. A positional cause alone would
/// pass over it.
Explanation withPawnWon(Explanation explanation, const Line& played, const Line& best) {
    const bool isAllowed = explanation.kind.lapse == Lapse::Allowed;
    const Color mover = played.at(0).turn();
    const Color winner = isAllowed ? opposite(mover) : mover;
    const auto& [whole, other] = isAllowed ? std::tie(played, best) : std::tie(best, played);
    const Line& quoted = explanation.line;
    const MaterialChange won = quoted.materialAt(quoted.size(), winner);
    if (explanation.kind.cause > Cause::KingAttack && explanation.kind.cause <= Cause::PawnBreak &&
        won.worth == 1 && won.lost.empty() && quoted.isQuietAt(quoted.size()) &&
        whole.materialAt(whole.size(), winner).worth >= 1 &&
        other.materialAt(other.settledLength(), winner).worth < 1)
        explanation.material = won;
    return explanation;
}

Explanation explainByLines(const JudgedMove& judged, const Line& played, const Line& best) {
    // Lines that do not themselves show a loss cannot show its cause.
    const Color mover = judged.position.turn();
    const int drop =
        judged.before.scoreOfLine().centipawnsFor(mover) - judged.after.scoreOfLine().centipawnsFor(mover);
    constexpr int leastDrop = 50;
    Explanation unknown{.line = played.part(0, longestShownLine),
                        .pointLength = std::min<std::size_t>(played.size(), 4)};
    if (drop < leastDrop || best.size() == 0)
        return unknown;
    const auto material = compareMaterial(judged, played, best);
    const bool isRemote = !material || material->pointLength > 3 || material->kind.cause > Cause::Intermezzo;
    if (const auto free = isRemote ? explainFreePiece(judged, played, best, 2) : std::nullopt)
        return *free;

    // A single pawn is only a symptom if it falls by no motif, or is small beside the drop.
    constexpr int mostForPawn = 350;
    if (material &&
        (material->material.worth != 1 || (isSpecific(material->kind.cause) && drop <= mostForPawn)))
        return *material;
    const auto positional = explainPositionally(judged, played, best);
    const bool outweighsMotif = positional && (positional->kind.cause == Cause::KingAttack ||
                                               positional->kind.cause == Cause::PassedPawn);
    if (material && isSpecific(material->kind.cause) && !outweighsMotif)
        return *material;
    if (const auto freePawn =
            outweighsMotif || drop > mostForPawn ? std::nullopt : explainFreePiece(judged, played, best, 1))
        return *freePawn;
    return positional ? withPawnWon(*positional, played, best) : material.value_or(unknown);
}

} // namespace

Explanation explain(const JudgedMove& judged) {
    std::vector<Move> moves = judged.after.line;
    moves.insert(moves.begin(), judged.move);
    const Line played(judged.position, moves);
    const Line best(judged.position, judged.before.line);
    const auto forcedEnd = explainForcedEnd(judged, played, best);

    // A long mate is the result of an error more than its cause, so a nearer one is sought first.
    constexpr int longestMate = 6;
    if (forcedEnd && forcedEnd->mateMoves <= longestMate)
        return *forcedEnd;
    const Explanation explanation = explainByLines(judged, played, best);
    return forcedEnd && explanation.kind.cause > Cause::Exchange ? *forcedEnd : explanation;
}

std::optional<Explanation> explainGain(const Position& position, const PositionEval& eval) {
    const Line whole(position, eval.line);
    if (const auto mate = eval.score.forcedMate(); mate && mate->winner == position.turn())
        return explainMate(whole, 0, Lapse::Missed, mate->moves);
    const Line line = whole.part(0, whole.settledLength());
    const MaterialChange material = line.materialAt(line.size(), position.turn());
    return material.worth > 0 ? std::optional(explainMaterial(line, 0, Lapse::Missed, material))
                              : std::nullopt;
}

std::vector<Shape> shapesOf(const Explanation& explanation, Move better) {
    const Line& line = explanation.line;
    const auto [cause, lapse] = explanation.kind;
    std::vector<Shape> shapes{arrowOf(better, ShapeColor::Green)};
    const std::size_t first = lapse == Lapse::Allowed ? 1 : 0;
    if (lapse == Lapse::Allowed && line.size() > 1)
        shapes.push_back(arrowOf(line.move(1), ShapeColor::Red));

    // Pieces further along the line would be marked on squares that they have not reached yet.
    if (explanation.pointLength > first + 1 || explanation.pieces.empty())
        return shapes;
    const bool attacks = cause >= Cause::Fork && cause <= Cause::DiscoveredAttack;
    const Square agent = explanation.pieces.front().square;
    for (const PlacedPiece piece : std::span(explanation.pieces).subspan(cause < Cause::Promotion ? 1 : 0))
        shapes.push_back({attacks ? agent : piece.square, piece.square, ShapeColor::Yellow});
    return shapes;
}

std::optional<OpeningPrinciple> principleOf(const Position& position, Move move) {
    constexpr int lastOpeningMove = 15;
    const Board& board = position.board();
    const Bitboard undeveloped =
        (board.pieces(Role::Knight) | board.pieces(Role::Bishop)) & homeRank(position.turn());
    if (position.isShatranj() || position.moveNumber() > lastOpeningMove)
        return std::nullopt;
    if (move.isCastling())
        return OpeningPrinciple::Castle;
    return undeveloped.contains(move.from()) ? std::optional(OpeningPrinciple::Develop) : std::nullopt;
}

std::optional<OpeningPrinciple> neglectedPrinciple(const Position& position, Move played, Move better) {
    // A capture or an answer to check is made for its own reasons.
    const bool isTactical = position.capturedBy(better) || position.inCheck();
    const auto principle = principleOf(position, better);
    return isTactical || played.isCastling() || principleOf(position, played) == principle ? std::nullopt
                                                                                           : principle;
}

} // namespace adoube
