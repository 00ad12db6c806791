#include "review/review_notes.h"

#include "notation/ascii.h"
#include "notation/coordinates.h"
#include "pgn/comment_commands.h"
#include "pgn/comment_text.h"

#include <algorithm>
#include <cmath>

namespace adoube {
namespace {

constexpr auto reviewCommand = "review";
constexpr auto evalCommand = "eval";
/// [%reviewed SCORE EVALS] holds the review's own score, and whether the review also added the [%eval].
constexpr auto scoreCommand = "reviewed";
constexpr auto versionTag = "AdoubeReview";
constexpr EnumArray<Verdict, std::string_view, 4> verdictNames{
    {"precept", "inaccuracy", "mistake", "blunder"}};
constexpr EnumArray<Verdict, Nag, 4> verdictGlyphs{{Nag::None, Nag::Dubious, Nag::Mistake, Nag::Blunder}};

/// What a review added to one move: [%review VERDICT BETTER CHECKSUM GLYPHS PLIES].
struct Addition {
    Verdict verdict = Verdict::Sound;
    Move better;
    /// The checksum of the review's sentence, which tells whether the user has edited it.
    std::uint32_t checksum = 0;
    int glyphs = 0;
    int plies = 0; ///< The length of the variation that was added.
};

/// The FNV-1a hash, reduced to five digits.
std::uint32_t checksumOf(std::string_view sentence) {
    std::uint32_t hash = 2166136261U;
    for (const char byte : sentence)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    return hash % 100'000;
}

std::optional<Addition> additionAt(const Game& game, NodeId id) {
    const auto fields = ascii::words(commandOf(game.notes(id).after, reviewCommand));
    if (id == NodeId::Root || fields.size() < 5)
        return std::nullopt;
    const auto* const name = std::ranges::find(verdictNames, fields[0]);
    const auto better = parseCoordinates(game.position(game.parent(id)), fields[1]);
    if (name == verdictNames.end() || !better)
        return std::nullopt;
    return Addition{static_cast<Verdict>(name - verdictNames.begin()), *better,
                    ascii::parseNumber<std::uint32_t>(fields[2]).value_or(0),
                    ascii::parseNumber<int>(fields[3]).value_or(0),
                    ascii::parseNumber<int>(fields[4]).value_or(0)};
}

bool isBareLine(const Game& game, NodeId first, int plies) {
    for (std::optional<NodeId> id = first; id; id = game.next(*id), --plies) {
        if (game.notes(*id) != Notes() || game.children(*id).size() > 1)
            return false;
    }
    return plies == 0;
}

void removeAddition(Game& game, NodeId id) {
    const auto addition = additionAt(game, id);
    if (!addition)
        return;
    Notes& notes = game.notes(id);
    setCommand(notes.after, reviewCommand, {});
    const std::string prose = proseOf(notes.after);
    std::string kept;
    for (const std::string_view paragraph : ascii::split(prose, '\n')) {
        if (checksumOf(paragraph) != addition->checksum)
            kept.append(paragraph) += '\n';
    }
    setProse(notes.after, kept);
    if (addition->glyphs > 0)
        std::erase(notes.nags, verdictGlyphs[addition->verdict]);
    const auto variation = game.childWith(game.parent(id), addition->better);
    if (variation && variation != id && isBareLine(game, *variation, addition->plies))
        game.remove(*variation);
}

void addCritique(Game& game, const Critique& critique, const std::string& sentence) {
    const Move better = critique.betterLine.front();
    int plies = 0;
    if (NodeId id = game.parent(critique.node); !game.childWith(id, better)) {
        for (const Move move : critique.betterLine) {
            id = game.add(id, move);
            ++plies;
        }
    }
    Notes& notes = game.notes(critique.node);
    const bool addsGlyph = critique.verdict != Verdict::Sound &&
                           std::ranges::none_of(notes.nags, [](Nag nag) { return nag <= Nag::Dubious; });
    if (addsGlyph)
        notes.nags.insert(notes.nags.begin(), verdictGlyphs[critique.verdict]);
    setProse(notes.after, proseOf(notes.after) + '\n' + sentence);
    setCommand(notes.after, reviewCommand,
               std::string(verdictNames[critique.verdict]) + ' ' + toCoordinates(better, game.variant()) +
                   ' ' + std::to_string(checksumOf(tidiedComment(sentence, Paragraphs::AtLineEnds))) +
                   (addsGlyph ? " 1 " : " 0 ") + std::to_string(plies));
}

std::string evalText(const Score& score) {
    if (const auto mate = score.forcedMate())
        return (mate->winner == Color::White ? "#" : "#-") + std::to_string(mate->moves);
    const int centipawns = score.centipawnsFor(Color::White);
    return (centipawns < 0 ? "-" : "") + std::to_string(std::abs(centipawns) / 100) + '.' +
           std::to_string(100 + std::abs(centipawns) % 100).substr(1);
}

std::optional<Score> parseEval(std::string_view text) {
    constexpr double largest = 500;
    if (text.starts_with('#')) {
        const Color winner = text.starts_with("#-") ? Color::Black : Color::White;
        const auto moves = ascii::parseNumber<std::uint8_t>(text.substr(winner == Color::Black ? 2 : 1));
        return moves ? std::optional(Score::mate(winner, *moves)) : std::nullopt;
    }
    const auto pawns = ascii::parseNumber<double>(text);
    if (!pawns || std::isnan(*pawns))
        return std::nullopt;
    return Score::centipawns(Color::White,
                             static_cast<int>(std::lround(100 * std::clamp(*pawns, -largest, largest))));
}

/// The first version kept its scores only in [%eval], and overwrote any that it found.
bool isFirstVersion(const Game& game) {
    return game.tags().value(versionTag) == "1";
}

std::optional<Score> storedScore(const Game& game, NodeId id) {
    const auto fields =
        ascii::words(commandOf(game.notes(id).after, isFirstVersion(game) ? evalCommand : scoreCommand));
    return fields.empty() ? std::nullopt : parseEval(fields[0]);
}

/// Whether a review added the comment's [%eval], and nobody has changed it or added another since.
bool hasOwnEval(std::string_view comment) {
    const auto fields = ascii::words(commandOf(comment, scoreCommand));
    return fields.size() >= 2 && fields[1] == "1" && fields[0] == commandOf(comment, evalCommand) &&
           comment.find("[%eval ") == comment.rfind("[%eval ");
}

void writeScore(std::string& comment, const Score& score) {
    const std::string text = evalText(score);
    const bool addsEval = commandOf(comment, evalCommand).empty() || hasOwnEval(comment);
    setCommand(comment, scoreCommand, text + (addsEval ? " 1" : " 0"));
    if (addsEval)
        setCommand(comment, evalCommand, text);
}

/// Marks the [%eval] values that a review of the first version wrote. They run unbroken from the start.
void upgradeScores(Game& game, std::span<const NodeId> judged) {
    for (const NodeId id : judged) {
        std::string& comment = game.notes(id).after;
        const std::string text(commandOf(comment, evalCommand));
        if (text.empty())
            return;
        // A value in a form that a review never writes has been changed since.
        if (const auto score = parseEval(text); score && evalText(*score) == text)
            setCommand(comment, scoreCommand, text + " 1");
    }
}

void removeScore(std::string& comment) {
    if (hasOwnEval(comment))
        setCommand(comment, evalCommand, {});
    if (!commandOf(comment, scoreCommand).empty())
        setCommand(comment, scoreCommand, {});
}

} // namespace

void writeReview(Game& game, std::span<const PositionEval> evals, const CritiqueWords& words) {
    const std::vector<NodeId> nodes = reviewedNodes(game);
    const std::size_t first = unjudgedPlies(game);
    if (isFirstVersion(game))
        upgradeScores(game, std::span(nodes).subspan(first));
    for (std::size_t ply = first; ply < nodes.size(); ++ply) {
        removeAddition(game, nodes[ply]);
        if (finalScore(game, nodes[ply]))
            removeScore(game.notes(nodes[ply]).after);
        else
            writeScore(game.notes(nodes[ply]).after, evals[ply].score);
    }
    for (const Critique& critique : critiquesOf(game, evals))
        addCritique(game, critique, words(critique));
    setOwnTag(game.tags(), versionTag, "2");
}

std::optional<ReviewSummary> readReview(const Game& game) {
    if (!game.tags().contains(versionTag))
        return std::nullopt;
    ReviewSummary summary;
    const std::vector<NodeId> nodes = reviewedNodes(game);
    for (const NodeId id : std::span(nodes).subspan(unjudgedPlies(game))) {
        auto score = storedScore(game, id);
        if (!score)
            score = finalScore(game, id);
        if (!score)
            break;
        summary.nodes.push_back(id);
        summary.scores.push_back(*score);
        if (const auto addition = additionAt(game, id); addition && addition->verdict != Verdict::Sound)
            summary.errors.push_back({id, addition->verdict, addition->better});
    }
    if (summary.nodes.size() < 2)
        return std::nullopt;
    summary.judge = judgeFor(game, summary.scores);
    for (const Color color : allColors)
        summary.accuracy[color] =
            summary.judge.accuracy(color, game.position(summary.nodes.front()).turn(), summary.scores);
    return summary;
}

} // namespace adoube
