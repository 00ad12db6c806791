#include "oldbooks/move_run.h"

#include "notation/ascii.h"

namespace adoube::oldbooks {
namespace {

/// These limits are in words.
constexpr std::size_t longestRemark = 12;
constexpr std::size_t longestRemarkBetweenRows = 4;

class RunReader {
public:
    explicit RunReader(const TokenizedText& tokens) : tokens_(tokens) {}

    std::vector<PrintedMove> run(std::size_t index) && {
        for (auto printed = printedMoveAt(tokens_, index, nullptr); printed; printed = nextMove()) {
            advancePast(*printed);
            moves_.push_back(std::move(*printed));
        }
        return std::move(moves_);
    }

private:
    /// Updates the move number, the side expected next and the state of the row after a move.
    void advancePast(const PrintedMove& printed) {
        const auto [number, side, end] = printed.prefix;
        const bool startsLine = tokens_[printed.begin].startsLine();
        awaitsBlack_ =
            number ? (number != number_ || startsLine) && side != Color::Black : side == Color::White;
        if (startsLine || moves_.empty()) {
            rowNumber_ = startsLine ? number : std::nullopt;
        } else if (number && number_) {
            hasRightColumn_ = hasRightColumn_ || *number > *number_ + 1;
            rowNumber_ = *number == *number_ + 1 ? std::nullopt : rowNumber_;
        }
        number_ = number ? number : number_;
    }

    /// A new paragraph ends a run, since passages are joined later. The exception is a table with a second
    /// pair of columns, which must be read whole to be put in order.
    bool endsRun(std::size_t index) const {
        return tokens_[index].startsParagraph() &&
               !(hasRightColumn_ && rowNumber_ && prefixAt(tokens_, index).number == *rowNumber_ + 1);
    }

    std::optional<PrintedMove> nextMove() {
        PrintedMove& last = moves_.back();
        const std::size_t next = skipAsides(tokens_, last.end);
        if (endsRun(next))
            return std::nullopt;
        auto printed = continuationAt(next);
        if (!printed && rowNumber_ && !tokens_[next].startsLine())
            printed = moveAfterRemark(next);
        if (printed && printed->begin > last.end) {
            std::size_t begin = last.end;
            while (begin < printed->begin &&
                   tokens_.from(begin).at(Term::Punctuation, Term::Slash, Term::Dash, Term::Dots))
                ++begin;
            if (begin < printed->begin)
                last.remarks.push_back(spanOfWords(tokens_, begin, printed->begin));
        }
        return printed;
    }

    std::optional<PrintedMove> continuationAt(std::size_t index) const {
        // Dots that end a row stand for a move of Black's that is not given here.
        if (tokens_.from(index).at(Term::Dots, Term::Rule, Term::Dash) && tokens_[index + 1].startsLine() &&
            !tokens_[index + 1].startsParagraph() && tokens_[index + 1].term == Term::Number)
            ++index;
        auto printed = printedMoveAt(tokens_, index, &moves_.back());
        if (!printed || printed->prefix.number || printed->prefix.side)
            return printed;
        // A note may begin with the name of a move.
        const bool mayBeNote = (tokens_[index].startsLine() && rowNumber_) ||
                               (tokens_[index].gap == 1 && tokens_[index - 1].hasStop);
        if ((number_ && !awaitsBlack_) || (mayBeNote && !endsCleanly(tokens_, printed->end)))
            return std::nullopt;
        return printed;
    }

    /// Finds the next move after a short remark within a table, such as "Good", "or B. takes Kt." or
    /// "Resigns.".
    std::optional<PrintedMove> moveAfterRemark(std::size_t begin) const {
        for (std::size_t next = begin + 1; next <= begin + longestRemark && !endsRun(next); ++next) {
            if (tokens_[next].startsLine()) {
                const bool isSentence = ascii::isLower(tokens_.spelling(begin).front());
                const bool isShort = (next - begin <= longestRemarkBetweenRows && !isSentence) ||
                                     tokens_[begin].gap > 1 || tokens_[begin].term == Term::Or ||
                                     hasRightColumn_;
                return isShort && prefixAt(tokens_, next).number ? continuationAt(next) : std::nullopt;
            }
            const bool isNumbered = tokens_[next].gap > 0 && tokens_[next].hasStop &&
                                    tokens_[next].value == number_ && awaitsBlack_ &&
                                    tokens_[next - 1].hasStop;
            if (tokens_[next].gap > 2 || isNumbered) {
                if (auto printed = continuationAt(skipAsides(tokens_, next)))
                    return printed;
            }
        }
        return std::nullopt;
    }

    const TokenizedText& tokens_;
    std::vector<PrintedMove> moves_;
    std::optional<int> number_;
    bool awaitsBlack_ = false;
    /// The move number that began the current line, or none if the line is running text.
    std::optional<int> rowNumber_;
    bool hasRightColumn_ = false;
};

} // namespace

std::vector<PrintedMove> moveRunAt(const TokenizedText& tokens, std::size_t index) {
    return RunReader(tokens).run(index);
}

} // namespace adoube::oldbooks
