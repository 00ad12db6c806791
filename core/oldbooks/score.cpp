#include "oldbooks/score.h"

#include "notation/ascii.h"
#include "notation/utf8.h"
#include "oldbooks/heading.h"
#include "oldbooks/notes.h"
#include "oldbooks/replay.h"
#include "oldbooks/sentence.h"
#include "pgn/comment_text.h"
#include "pgn/scanning.h"
#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube {
namespace books {
namespace {

/// Ten times the longest game ever played.
constexpr std::size_t longestScore = 6'000;
/// Moves from a diagram are seldom legal from the usual start for this long.
constexpr std::ptrdiff_t tellingPlies = 10;
constexpr std::size_t longestExcerpt = 100;
constexpr std::size_t longestGarbledCell = 16;

std::string excerptOf(std::string_view text) {
    std::string plain = plainProse(text.substr(0, 4 * longestExcerpt));
    if (plain.size() <= longestExcerpt)
        return plain;
    std::size_t length = longestExcerpt;
    while (utf8::isContinuation(plain[length]))
        --length;
    return plain.substr(0, length) + "…";
}

/// It goes into the file, whose other readers should learn what was not in the book.
std::string assumptionOf(const Doubt& doubt) {
    if (doubt.options.empty() || doubt.kind == DoubtKind::Unreadable)
        return {};
    std::string text = "Assumed " + doubt.options.front().san;
    text += doubt.printed.empty() ? ", which is not printed" : " for \"" + doubt.printed + '"';
    for (std::size_t i = 1; i < doubt.options.size(); ++i)
        text += (i == 1 ? "; or " : ", ") + doubt.options[i].san;
    return text + '.';
}

bool isRepair(const Doubt& doubt) {
    return doubt.kind == DoubtKind::Misprint || doubt.kind == DoubtKind::Unreadable;
}

class ScoreReader {
public:
    ScoreReader(std::string_view text, TextPlace origin)
        : page_(text), origin_(origin), passages_(passagesOf(page_)) {}

    ScoreReading run(const Game& blank, const Decisions& decisions) && {
        const std::vector<Chain> chains = chainsOf(passages_);
        if (chains.empty()) {
            reading_.game = Game(blank.start());
            giveUp({0, text().size()});
            return finished();
        }
        const Chain& chain = *std::ranges::max_element(chains, {}, &Chain::weight);
        const Passage& first = passages_[chain.links.front().passage];
        heading_ = headingOf(text(), first.span.begin, blank);
        reading_.game = heading_.game;
        notesAt(NodeId::Root) = heading_.notes;
        if (heading_.unclearOdds)
            reading_.doubts.push_back({.kind = DoubtKind::UnclearOdds, .span = *heading_.unclearOdds});

        sheet_ = sheetOf(page_, passages_, chain, heading_.headStart);
        const int firstPly = first.firstPly.value_or(0) - borrowOpening(blank, first);
        const bool mayBegin =
            firstPly == 0 || (heading_.statesStart &&
                              (heading_.followsDiagram || (firstPly == 1 && start().turn() == Color::Black)));
        const Replay played = mayBegin ? replayWithinLimit(decisions) : Replay();
        if (!mayBegin || seemsToBeginElsewhere(played)) {
            giveUp({first.span.begin, text().size()});
            return finished();
        }
        build(played);
        if (const auto left =
                sheet_.plies.size() > longestScore ? sheet_.plies[longestScore].span : movesLeftOver(chain);
            left && played.moves.size() == std::min(sheet_.plies.size(), longestScore))
            reading_.doubts.push_back({DoubtKind::LeftOver, static_cast<int>(played.moves.size()), *left});
        return finished();
    }

private:
    std::string_view text() const { return page_.text(); }
    const Position& start() const { return heading_.game.start(); }
    std::string& notesAt(NodeId id) { return reading_.game.notes(id).after; }

    /// Returns the number of plies that `blank` has supplied.
    int borrowOpening(const Game& blank, const Passage& first) {
        const std::vector<NodeId> line = blank.mainLine();
        const int wanted = first.firstPly.value_or(0);
        if (wanted > std::ssize(line) || blank.start() != start())
            return 0;
        std::vector<PrintedPly> opening;
        for (const NodeId id : std::span(line).first(static_cast<std::size_t>(wanted)))
            opening.push_back({.span = {first.span.begin, first.span.begin}, .given = blank.move(id)});
        sheet_.plies.insert(sheet_.plies.begin(), opening.begin(), opening.end());
        return wanted;
    }

    /// The sheet keeps the plies past the limit, so that their text becomes a comment.
    Replay replayWithinLimit(const Decisions& decisions) const {
        if (sheet_.plies.size() <= longestScore)
            return replay(sheet_, start(), decisions);
        Sheet head = sheet_;
        head.plies.resize(longestScore);
        return replay(head, start(), decisions);
    }

    bool seemsToBeginElsewhere(const Replay& played) const {
        if (heading_.statesStart)
            return false;
        const auto early = std::ranges::count_if(
            played.doubts, [](const Doubt& doubt) { return isRepair(doubt) && doubt.ply < tellingPlies; });
        const auto all = std::ranges::count_if(played.doubts, isRepair);
        const auto length = std::ssize(played.moves);
        if (heading_.followsDiagram)
            return length < tellingPlies / 2 || (early > 0 && (all > 1 || length < 2 * tellingPlies));
        const auto first = std::ranges::find_if(played.doubts, isRepair);
        if (early == 0 || first->ply >= tellingPlies / 2)
            return false;
        return early > 2 || length <= 2 * early || (early == 2 && length < 2 * tellingPlies);
    }

    void giveUp(TextSpan moves) {
        appendParagraph(notesAt(NodeId::Root), notesOf(text(), moves));
        const TextSpan first =
            sheet_.plies.empty() ? TextSpan{0, firstLine(text()).size()} : sheet_.plies.front().withNumber;
        reading_.doubts.push_back({.kind = DoubtKind::UnknownStart, .span = first});
    }

    std::optional<TextSpan> movesLeftOver(const Chain& chain) const {
        if (const auto index = leftOver(passages_, chain, passages_.size())) {
            const Cell& cell = passages_[*index].cells.front();
            return spanOfWords(page_, cell.begin, cell.end);
        }
        // A row that is too damaged to be known for one.
        const std::size_t next = afterAsides(page_, passages_[chain.links.back().passage].cells.back().end);
        const Word& word = page_[next];
        const std::string_view rest = ascii::trimmed(firstLine(text().substr(word.begin)));
        const bool isNextRow = word.term == Term::Number && word.value == chain.nextPly / 2 + 1;
        const bool isNextCell = chain.nextPly % 2 == 1 && !word.startsLine() && word.term != Term::Dots &&
                                word.term != Term::Rule && rest.size() < longestGarbledCell &&
                                rest.find_first_of("aeiou") == std::string_view::npos &&
                                std::ranges::any_of(rest, ascii::isLetter);
        if ((!isNextRow && !isNextCell) || isClosingAt(page_, next))
            return std::nullopt;
        return TextSpan{word.begin, word.begin + rest.size()};
    }

    void build(const Replay& played) {
        Game& game = reading_.game;
        std::vector<NodeId> line{NodeId::Root};
        for (std::size_t ply = 0; ply < played.moves.size(); ++ply) {
            const PrintedPly& printed = sheet_.plies[ply];
            line.push_back(game.add(line.back(), played.moves[ply]));
            game.notes(line.back()) = {.after = printed.notes,
                                       .nags = printed.nag ? std::vector{*printed.nag} : std::vector<Nag>()};
            reading_.phrases.push_back(printed.span);
        }
        if (played.moves.size() < sheet_.plies.size()) {
            const PrintedPly& unread = sheet_.plies[played.moves.size()];
            appendParagraph(notesAt(line.back()),
                            "Not read: " + notesOf(text(), {unread.words.empty() ? unread.span.begin
                                                                                 : unread.withNumber.begin,
                                                            text().size()}));
        }
        placeFootnotes(text(), reading_);
        for (Doubt doubt : played.doubts) {
            const PrintedPly& printed = sheet_.plies[static_cast<std::size_t>(doubt.ply)];
            doubt.span = doubt.kind == DoubtKind::WrongNumber ? printed.withNumber : printed.span;
            reading_.doubts.push_back(std::move(doubt));
        }
        setResult(game.position(line.back()));
    }

    void setResult(const Position& last) {
        Game& game = reading_.game;
        Closing closing = sheet_.closing;
        if (closing.side && heading_.swapsColors)
            closing.side = opposite(*closing.side);
        const Color toMove = sheet_.plies.size() % 2 == 0 ? start().turn() : opposite(start().turn());
        if (isCheckmate(last))
            game.setResult(winFor(opposite(last.turn())));
        else if (!hasLegalMove(last))
            game.setResult(Result::Draw);
        else if (game.result() == Result::Unfinished)
            game.setResult(closing.resultWith(toMove));
    }

    ScoreReading finished() {
        const std::vector<NodeId> line = reading_.game.mainLine();
        std::size_t counted = 0;
        TextPlace place = origin_;
        for (Doubt& doubt : reading_.doubts) {
            if (doubt.span.begin < counted) {
                counted = 0;
                place = origin_;
            }
            doubt.place = place = placeAfter(place, TextSpan{counted, doubt.span.begin}.of(text()));
            counted = doubt.span.begin;
            doubt.printed = excerptOf(doubt.span.of(text()));
            if (std::string comment = doubt.isSettled ? "" : assumptionOf(doubt); !comment.empty()) {
                std::string& notes = notesAt(line[static_cast<std::size_t>(doubt.ply)]);
                appendParagraph(comment, notes);
                notes = std::move(comment);
            }
        }
        return std::move(reading_);
    }

    Page page_;
    TextPlace origin_;
    std::vector<Passage> passages_;
    Heading heading_;
    Sheet sheet_;
    ScoreReading reading_;
};

} // namespace
} // namespace books

ScoreReading readScore(std::string_view utf8, TextPlace origin, const Game& blank,
                       const Decisions& decisions) {
    return books::ScoreReader(utf8, origin).run(blank, decisions);
}

PgnProblem problemOf(const Doubt& doubt, const Game& game) {
    constexpr EnumArray<DoubtKind, PgnFault, 9> faults{
        {PgnFault::SeveralReadings, PgnFault::Misprint, PgnFault::SuspectMove, PgnFault::WrongNumber,
         PgnFault::MissingMove, PgnFault::UnreadableMove, PgnFault::UnknownStart, PgnFault::UnclearOdds,
         PgnFault::MovesLeftOver}};
    PgnProblem problem{faults[doubt.kind], doubt.place, doubt.printed};
    for (int ply = 0; ply < doubt.ply; ++ply)
        problem.node = game.next(problem.node).value_or(problem.node);
    for (const DoubtOption& option : doubt.options)
        problem.offers.push_back(option.san + " (" + option.phrase + ')');
    problem.moveNumber = game.position(problem.node).moveNumber();
    problem.mover = game.position(problem.node).turn();
    return problem;
}

} // namespace adoube
