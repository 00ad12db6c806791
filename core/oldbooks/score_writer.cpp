#include "oldbooks/score_writer.h"

#include "notation/ascii.h"
#include "notation/descriptive/names.h"
#include "notation/descriptive/wording.h"
#include "notation/fen.h"
#include "oldbooks/heading.h"
#include "oldbooks/notes.h"
#include "pgn/comment_commands.h"
#include "pgn/glyphs.h"

#include <algorithm>
#include <utility>

namespace adoube {
namespace {

constexpr std::size_t gapBetweenColumns = 3;
constexpr std::size_t noteWidth = 76;
constexpr ByColor<std::string_view> sideNames{{"White", "Black"}};

std::string knownTag(const Game& game, std::string_view name) {
    const std::string_view value = game.tags().value(name);
    return value.starts_with('?') ? std::string() : std::string(value);
}

std::string nameOfPieceStartingOn(Square square) {
    using namespace descriptive;
    const auto word = [](Role role) { return std::string(roleWording(role, DescriptiveStyle::Prose)); };
    const Role role = fileRole(fileOf(square));
    std::string name = word(role);
    if (role != Role::King && role != Role::Queen)
        name.insert(0, wingOf(fileOf(square)) == Wing::King ? "king's " : "queen's ");
    return backRanks.contains(square) ? name : name + "'s pawn";
}

/// Returns a line that names the pieces missing from the starting position, or nothing if none is.
std::string removalLine(const Position& start) {
    const Board usual = Board::standard();
    std::string pieces;
    for (const Square square : usual.occupied() & ~start.board().occupied()) {
        pieces.append(pieces.empty() ? "" : " and ").append(sideNames[usual.pieceAt(square)->color]);
        pieces += "'s " + nameOfPieceStartingOn(square);
    }
    return pieces.empty() ? pieces : "(Remove " + pieces + " from the board.)\n";
}

/// Adds the starting position to a heading: in words if they read back as the same position, and otherwise as
/// FEN.
std::string withStart(const std::string& heading, const Game& game) {
    const std::string removal = removalLine(game.start());
    std::string inWords = heading + removal;
    const oldbooks::Heading read = oldbooks::headingOf(inWords, inWords.size(), Game());
    if (removal.size() < 2 * noteWidth && read.game.start() == game.start() && !read.unclearOdds)
        return inWords;
    const std::string variant(variantTagOf(game.variant()));
    return heading + (variant.empty() ? "" : "[Variant \"" + variant + "\"]\n") +
           "FEN: " + toFen(game.start()) + '\n';
}

std::string headingText(const Game& game, int gameNumber) {
    std::string text(ascii::trimmed("GAME " + std::to_string(gameNumber) + ". " + knownTag(game, "Event")));
    text += '\n';
    const std::string site = knownTag(game, "Site");
    const std::string year = knownTag(game, "Date").substr(0, 4);
    if (!site.empty() || !year.empty())
        text += '(' + site + (site.empty() || year.empty() ? "" : ", ") + year + ")\n";
    for (const std::string_view side : sideNames) {
        if (const std::string name = knownTag(game, side); !name.empty())
            text.append(side).append(": ").append(name) += '\n';
    }
    return withStart(text, game) + '\n';
}

/// Writes a comment as "[Note: ...]" paragraphs. The brackets keep its moves from being read as the game's.
std::string noteText(std::string_view comment) {
    std::string prose = proseOf(comment);
    std::ranges::replace(prose, '[', '(');
    std::ranges::replace(prose, ']', ')');
    std::string text;
    for (const std::string_view paragraph : ascii::split(prose, '\n')) {
        if (paragraph.empty())
            continue;
        std::string line(ascii::trimmed(oldbooks::noteLabel));
        for (const std::string_view word : ascii::words(paragraph)) {
            if (line.size() > oldbooks::noteLabel.size() && line.size() + word.size() >= noteWidth)
                text += std::exchange(line, {}) + '\n';
            line.append(" ").append(word);
        }
        text += line + "]\n\n";
    }
    return text;
}

std::string resultLine(const Game& game) {
    if (game.result() == Result::Unfinished || isCheckmate(game.position(game.endOfLine())))
        return {};
    if (game.result() == Result::Draw)
        return "Drawn game.\n\n";
    return game.result() == Result::WhiteWins ? "White wins.\n\n" : "Black wins.\n\n";
}

std::vector<std::string> phrasesOf(const Game& game, DescriptiveStyle style) {
    std::vector<std::string> phrases;
    Origins origins(game.start());
    for (const NodeId id : game.mainLine()) {
        const Position& before = game.position(game.parent(id));
        std::string& phrase = phrases.emplace_back(toDescriptive(before, origins, game.move(id), style));
        origins.play(before, game.move(id));
        const auto& nags = game.notes(id).nags;
        const auto judgement =
            std::ranges::find_if(nags, [](Nag nag) { return nag >= Nag::Good && nag <= Nag::Dubious; });
        if (judgement != nags.end())
            phrase += glyphOf(*judgement);
        else if (style == DescriptiveStyle::Prose)
            phrase += '.';
    }
    return phrases;
}

} // namespace

std::string writeScore(const Game& game, DescriptiveStyle style, int gameNumber) {
    const std::vector<NodeId> line = game.mainLine();
    const std::vector<std::string> phrases = phrasesOf(game, style);
    std::size_t width = 12;
    for (std::size_t ply = game.start().turn() == Color::White ? 0 : 1; ply < phrases.size(); ply += 2)
        width = std::max(width, phrases[ply].size());

    std::string text = headingText(game, gameNumber) + noteText(game.notes(NodeId::Root).after);
    std::string row;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const Position& before = game.position(game.parent(line[ply]));
        if (row.empty()) {
            const std::string number = std::to_string(before.moveNumber());
            text.append(3 - std::min<std::size_t>(number.size(), 3), ' ').append(number) += ". ";
            row = before.turn() == Color::White ? phrases[ply] : "...";
        }
        if (before.turn() == Color::Black)
            row.append(width + gapBetweenColumns - row.size(), ' ').append(phrases[ply]);
        const bool isLast = ply + 1 == line.size();
        const std::string note = (isLast ? resultLine(game) : "") + noteText(game.notes(line[ply]).after);
        if (before.turn() == Color::Black || isLast || !note.empty())
            text += std::exchange(row, {}) + (isLast || !note.empty() ? "\n\n" : "\n") + note;
    }
    return text;
}

} // namespace adoube
