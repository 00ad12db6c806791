#include "books/run.h"

namespace adoube::books {
namespace {

constexpr std::size_t longestRemark = 12;
constexpr std::size_t longestRemarkBetweenRows = 4;

class RunReader {
public:
    explicit RunReader(const Page& page) : page_(page) {}

    std::vector<Cell> run(std::size_t index) && {
        for (auto cell = cellAt(page_, index, nullptr); cell; cell = nextCell()) {
            const bool isWhites = cell->lead.number
                                      ? cell->lead.number != number_ && cell->lead.side != Color::Black
                                      : cell->lead.side == Color::White;
            awaitsBlack_ = isWhites;
            if (page_[cell->begin].startsLine() || cells_.empty())
                isRow_ = cell->lead.number && page_[cell->begin].startsLine();
            else if (cell->lead.number && number_ && *cell->lead.number == *number_ + 1)
                isRow_ = false;
            number_ = cell->lead.number ? cell->lead.number : number_;
            cells_.push_back(std::move(*cell));
        }
        return std::move(cells_);
    }

private:
    std::optional<Cell> nextCell() {
        Cell& last = cells_.back();
        const std::size_t next = afterAsides(page_, last.end);
        if (page_[next].startsParagraph())
            return std::nullopt;
        auto cell = fittingCell(next);
        if (!cell && isRow_ && !page_[next].startsLine())
            cell = cellAfterRemark(next);
        if (cell && cell->begin > last.end) {
            std::size_t begin = last.end;
            while (begin < cell->begin &&
                   page_.from(begin).at(Term::Pause, Term::Bar, Term::Dash, Term::Dots))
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
            (page_[index].startsLine() && isRow_) || (page_[index].gap == 1 && page_[index - 1].hasStop);
        if ((number_ && !awaitsBlack_) || (mayBeNote && !endsCleanly(page_, cell->end)))
            return std::nullopt;
        return cell;
    }

    /// A cell may end in "Good", "or B. takes Kt." or "Resigns.", and the row go on.
    std::optional<Cell> cellAfterRemark(std::size_t begin) const {
        for (std::size_t next = begin + 1; next <= begin + longestRemark && !page_[next].startsParagraph();
             ++next) {
            if (page_[next].startsLine()) {
                const bool isShort = next - begin <= longestRemarkBetweenRows || page_[begin].gap > 1 ||
                                     page_[begin].term == Term::Or;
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
    bool isRow_ = false; ///< the present line began with a number, and is no running text
};

} // namespace

std::vector<Cell> runAt(const Page& page, std::size_t index) {
    return RunReader(page).run(index);
}

} // namespace adoube::books
