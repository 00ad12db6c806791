#include "oldbooks/run.h"

#include "notation/ascii.h"

namespace adoube::books {
namespace {

constexpr std::size_t longestRemark = 12;
constexpr std::size_t longestRemarkBetweenRows = 4;

class RunReader {
public:
    explicit RunReader(const Page& page) : page_(page) {}

    std::vector<Cell> run(std::size_t index) && {
        for (auto cell = cellAt(page_, index, nullptr); cell; cell = nextCell()) {
            follow(*cell);
            cells_.push_back(std::move(*cell));
        }
        return std::move(cells_);
    }

private:
    void follow(const Cell& cell) {
        const auto [number, side, end] = cell.lead;
        const bool startsLine = page_[cell.begin].startsLine();
        awaitsBlack_ =
            number ? (number != number_ || startsLine) && side != Color::Black : side == Color::White;
        if (startsLine || cells_.empty()) {
            rowNumber_ = startsLine ? number : std::nullopt;
        } else if (number && number_) {
            hasRightColumn_ = hasRightColumn_ || *number > *number_ + 1;
            rowNumber_ = *number == *number_ + 1 ? std::nullopt : rowNumber_;
        }
        number_ = number ? number : number_;
    }

    /// Runs are joined across empty lines later, but columns that stand side by side must be seen whole.
    bool endsRun(std::size_t index) const {
        return page_[index].startsParagraph() &&
               !(hasRightColumn_ && rowNumber_ && leadAt(page_, index).number == *rowNumber_ + 1);
    }

    std::optional<Cell> nextCell() {
        Cell& last = cells_.back();
        const std::size_t next = afterAsides(page_, last.end);
        if (endsRun(next))
            return std::nullopt;
        auto cell = fittingCell(next);
        if (!cell && rowNumber_ && !page_[next].startsLine())
            cell = cellAfterRemark(next);
        if (cell && cell->begin > last.end) {
            std::size_t begin = last.end;
            while (begin < cell->begin &&
                   page_.from(begin).at(Term::Pause, Term::Slash, Term::Dash, Term::Dots))
                ++begin;
            if (begin < cell->begin)
                last.remarks.push_back(spanOfWords(page_, begin, cell->begin));
        }
        return cell;
    }

    std::optional<Cell> fittingCell(std::size_t index) const {
        // Dots that end a row stand for a move of Black's that is not given here.
        if (page_.from(index).at(Term::Dots, Term::Rule, Term::Dash) && page_[index + 1].startsLine() &&
            !page_[index + 1].startsParagraph() && page_[index + 1].term == Term::Number)
            ++index;
        auto cell = cellAt(page_, index, &cells_.back());
        if (!cell || cell->lead.number || cell->lead.side)
            return cell;
        // A note may begin with the name of a move.
        const bool mayBeNote =
            (page_[index].startsLine() && rowNumber_) || (page_[index].gap == 1 && page_[index - 1].hasStop);
        if ((number_ && !awaitsBlack_) || (mayBeNote && !endsCleanly(page_, cell->end)))
            return std::nullopt;
        return cell;
    }

    /// A cell may end in "Good", "or B. takes Kt." or "Resigns.", and the row go on.
    std::optional<Cell> cellAfterRemark(std::size_t begin) const {
        for (std::size_t next = begin + 1; next <= begin + longestRemark && !endsRun(next); ++next) {
            if (page_[next].startsLine()) {
                const bool isSentence = ascii::isLower(page_.spelling(begin).front());
                const bool isShort = (next - begin <= longestRemarkBetweenRows && !isSentence) ||
                                     page_[begin].gap > 1 || page_[begin].term == Term::Or || hasRightColumn_;
                return isShort && leadAt(page_, next).number ? fittingCell(next) : std::nullopt;
            }
            const bool isNumbered = page_[next].gap > 0 && page_[next].hasStop &&
                                    page_[next].value == number_ && awaitsBlack_ && page_[next - 1].hasStop;
            if (page_[next].gap > 2 || isNumbered) {
                if (auto cell = fittingCell(afterAsides(page_, next)))
                    return cell;
            }
        }
        return std::nullopt;
    }

    const Page& page_;
    std::vector<Cell> cells_;
    std::optional<int> number_;
    bool awaitsBlack_ = false;
    std::optional<int> rowNumber_; ///< that began the present line, unless it is running text
    bool hasRightColumn_ = false;
};

} // namespace

std::vector<Cell> runAt(const Page& page, std::size_t index) {
    return RunReader(page).run(index);
}

} // namespace adoube::books
