#pragma once

#include "review/clue.h"
#include "review/review.h"

#include <QCoreApplication>
#include <QString>

namespace adoube {

/// These functions put a review's findings into translated sentences. Moves are in algebraic notation with
/// the language's own letters.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    /// Returns a word such as "Blunder", or an empty string for a sound move.
    static QString verdict(Verdict verdict);
    static QString praise(Praise praise);
    /// The comment that a review writes on a move.
    static QString critique(const Critique& critique);
    /// The same in UTF-8, as writeReview() takes it.
    static std::string comment(const Critique& critique);
    /// Says what is wrong with a move, beginning in lower case, as in "it allows a fork. After 9... Nc2+, …".
    static QString reason(const Explanation& explanation);
    /// Says what the side to move threatens in a position that follows a pass.
    static QString threat(const Position& afterPass, const PositionEval& eval);
    static QString clue(const Clue& clue);
    /// A heading for the errors of that cause, such as "Forks".
    static QString heading(Cause cause);
    /// Writes those plies of the line with their numbers, such as "9... Nc2+ 10. Kd1".
    static QString moves(const Line& line, std::size_t begin, std::size_t end);

private:
    /// The name of what can be allowed, missed or threatened, such as "a fork".
    static QString thing(const Explanation& explanation);
    static QString headline(const Explanation& explanation);
    static QString tacticalDetail(const Explanation& explanation, const QString& line);
    static QString positionalDetail(const Explanation& explanation, const QString& line);
    /// The sentences that follow the headline, each after a space.
    static QString details(const Explanation& explanation);
    /// Quotes the rest of the line after a positional cause, which alone seldom accounts for a blunder.
    static QString sequel(const Explanation& explanation);
    /// Quotes the line from the point onwards. Empty if the line ends there.
    static QString continuation(const Explanation& explanation);
};

} // namespace adoube
