#include "notation/descriptive/writer.h"

#include "notation/ascii.h"
#include "notation/descriptive/wording.h"
#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube {
namespace descriptive {
namespace {

class PhraseWriter {
public:
    PhraseWriter(const MoveContext& context, Move move, DescriptiveStyle style)
        : context_(context), move_(move), style_(style), moves_(legalMoves(context.position)) {
        marks_.isEnPassant = move.kind() == MoveKind::EnPassant;
        marks_.promotion = move.promotion();
        marks_.promotes = marks_.promotion.has_value();
        marks_.check = checkGivenBy(context.position, move);
    }

    std::string run() const {
        std::string text = (move_.isCastling() ? castling() : ordinaryMove()) + marks();
        text.front() = ascii::toUpper(text.front());
        return text;
    }

private:
    bool isProse() const { return style_ == DescriptiveStyle::Prose; }

    /// Whether the phrase also fits another legal move. A written check tells two moves apart, but a missing
    /// one does not, because books leave many out.
    bool fitsAnother(const Phrase& phrase) const {
        const Bitboard movers =
            context_.position.board().pieces(context_.position.board().roleAt(move_.from()));
        return std::ranges::any_of(moves_, [&](Move other) {
            const auto fit = other != move_ && movers.contains(other.from()) ? fitOf(phrase, context_, other)
                                                                             : std::nullopt;
            return fit && !fit->isLastResort;
        });
    }

    std::string castling() const {
        const bool isShort = move_.castlingWing() == Wing::King;
        if (style_ == DescriptiveStyle::Modern)
            return isShort ? "O-O" : "O-O-O";
        if (!fitsAnother({.action = PhraseAction::Castles}))
            return "castles";
        if (isProse())
            return isShort ? "castles on the king's side" : "castles on the queen's side";
        return isShort ? "castles KR" : "castles QR";
    }

    std::string ordinaryMove() const {
        const bool captures = context_.position.capturedBy(move_).has_value();
        const auto movers = pieceWordings(context_, move_.from(), style_);
        const auto objects = captures ? pieceWordings(context_, victimSquare(move_), style_)
                                      : squareWordings(move_.to(), context_.position.turn(), style_);
        Phrase phrase = marks_;
        phrase.action = captures ? PhraseAction::Takes : PhraseAction::Goes;
        const Wording* bestMover = &movers.back();
        const Wording* bestObject = &objects.back();
        for (const Wording& mover : movers) {
            for (const Wording& object : objects) {
                if (mover.length + object.length >= bestMover->length + bestObject->length)
                    continue;
                phrase.mover = mover.meaning;
                if (captures)
                    phrase.victim = object.meaning;
                else
                    phrase.target.squares = object.meaning.squares;
                if (!fitsAnother(phrase)) {
                    bestMover = &mover;
                    bestObject = &object;
                }
            }
        }
        if (isProse())
            return bestMover->text + (captures ? " takes " : " to ") + bestObject->text;
        return bestMover->text + (captures ? 'x' : '-') + bestObject->text;
    }

    std::string marks() const {
        std::string text;
        if (marks_.isEnPassant)
            text = isProse() ? " in passing" : " e.p.";
        if (marks_.promotion)
            text.append(isProse() ? ", becoming a " : "=").append(roleWording(*marks_.promotion, style_));
        if (marks_.check == CheckMark::Mate)
            text += isProse() ? ", giving checkmate" : " mate";
        else if (marks_.check == CheckMark::Check && isProse())
            text += ", giving check";
        else if (marks_.check == CheckMark::Check)
            text += style_ == DescriptiveStyle::Modern && !marks_.isEnPassant && !move_.isCastling() ? "ch"
                                                                                                     : " ch";
        return text;
    }

    const MoveContext& context_;
    Move move_;
    DescriptiveStyle style_;
    MoveList moves_;
    Phrase marks_;
};

} // namespace
} // namespace descriptive

std::string toDescriptive(const Position& position, const Origins& origins, Move move,
                          DescriptiveStyle style) {
    if (move.isPass())
        return style == DescriptiveStyle::Prose ? "Passes" : "Pass";
    return descriptive::PhraseWriter({position, origins}, move, style).run();
}

std::string descriptiveSquare(Square square, Color viewer, DescriptiveStyle style) {
    return descriptive::squareWordings(square, viewer, style).back().text;
}

std::vector<Move> readDescriptiveMove(const Position& position, const Origins& origins,
                                      std::string_view text) {
    using namespace descriptive;
    std::vector<Word> words = wordsOf(text);
    while (!words.empty() && words.back().term == Term::Punctuation)
        words.pop_back();
    const auto match = leadingPhrase(words);
    if (!match || match->length != words.size() || match->phrase.action == PhraseAction::Passes)
        return {};
    std::vector<Candidate> candidates;
    addCandidates(match->phrase, {position, origins}, candidates);
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
        return std::pair(candidate.fit.penalty(), candidate.move.bits());
    });
    std::vector<Move> moves;
    for (const Candidate& candidate : candidates) {
        if (candidate.fit.isLastResort == candidates.front().fit.isLastResort)
            moves.push_back(candidate.move);
    }
    return moves;
}

} // namespace adoube
