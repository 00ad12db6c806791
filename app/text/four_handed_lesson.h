#pragma once

#include "chaturanga/position.h"

#include <QCoreApplication>
#include <vector>

namespace adoube {

/// One step of the lesson in four-handed chaturanga: a position, and the one move that the learner is to
/// make.
struct FourHandedStep {
    Q_DECLARE_TR_FUNCTIONS(FourHandedStep)

public:
    /// The name under which the lesson's progress is stored.
    static constexpr std::string_view lessonKey = "four-handed";

    QString title;
    chaturanga::Position position;
    chaturanga::Move move;
    QString prompt;
    QString closing; ///< What is said once the move has been made.

    /// The steps of the lesson, translated.
    static std::vector<FourHandedStep> all();
};

} // namespace adoube
