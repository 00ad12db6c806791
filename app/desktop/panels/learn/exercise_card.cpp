#include "panels/learn/exercise_card.h"

#include "look/parts.h"
#include "moves/move_formatter.h"
#include "pgn/comment_commands.h"
#include "text/game_labels.h"
#include "text/review_words.h"

#include <QProgressBar>

namespace adoube {

ExerciseCard::ExerciseCard(Workspace& workspace, const Settings& settings)
    : workspace_(workspace),
      settings_(settings),
      title_(makeHeading()),
      count_(makeLabel({}, Look::Muted)),
      progress_(new QProgressBar),
      prompt_(makeParagraph()),
      feedback_(makeParagraph()),
      hint_(makeButton(tr("Hint"))),
      reveal_(makeButton(tr("Show me"))),
      next_(makeButton({}, Look::Primary)) {
    setLook(this, Look::Card);
    title_->setObjectName("exercise");
    count_->setObjectName("count");
    prompt_->setObjectName("prompt");
    feedback_->setObjectName("feedback");
    progress_->setTextVisible(false);
    for (QLabel* label : {prompt_, feedback_}) {
        label->setFont(scaledFont(font(), 1.1));
        label->setAlignment(Qt::AlignTop);
    }
    reveal_->setFocusPolicy(Qt::TabFocus);
    // This lets Enter click the button.
    next_->setAutoDefault(true);

    QHBoxLayout* buttons = makeRow();
    buttons->addWidget(hint_);
    buttons->addWidget(reveal_);
    buttons->addWidget(next_);
    buttons->addStretch();
    QVBoxLayout* layout = makeColumn(this, 2 * grid);
    for (QWidget* widget : std::initializer_list<QWidget*>{title_, count_, progress_})
        layout->addWidget(widget);
    layout->addSpacing(grid / 2);
    layout->addWidget(feedback_);
    layout->addWidget(prompt_);
    layout->addSpacing(grid / 2);
    layout->addLayout(buttons);
    layout->addStretch();

    connect(hint_, &QPushButton::clicked, this, [this] {
        hintedTask_ = workspace_.exercise()->taskIndex();
        refresh();
    });
    connect(&workspace, &Workspace::exerciseStarted, this, [this] { hintedTask_.reset(); });
    connect(reveal_, &QPushButton::clicked, this, [this] { workspace_.exercise()->showAnswer(); });
    connect(next_, &QPushButton::clicked, this, [this] {
        if (workspace_.exercise()->phase() == Exercise::Phase::Finished)
            emit moreWanted();
        else
            workspace_.exercise()->nextTask();
    });
    connect(&workspace, &Workspace::exerciseChanged, this, &ExerciseCard::refresh);
    connect(&settings, &Settings::notationChanged, this, &ExerciseCard::refresh);
}

void ExerciseCard::refresh() {
    using enum Exercise::Phase;
    if (!workspace_.exercise())
        return;
    const Exercise& exercise = *workspace_.exercise();
    const ExerciseSet& exerciseSet = workspace_.exerciseActivity()->exerciseSet();
    const bool isDone = exercise.phase() == TaskDone || exercise.phase() == Finished;
    const bool isGuess = exerciseSet.kind == ExerciseSet::Kind::Guess;
    const bool isLesson = exerciseSet.kind == ExerciseSet::Kind::Lesson;
    const int step = static_cast<int>(exercise.taskIndex());
    const int steps = static_cast<int>(exerciseSet.tasks.size());
    const QString tally = exercise.asked() == 0
                              ? QString()
                              : tr("%1 of %2 at the first try").arg(exercise.found()).arg(exercise.asked());
    title_->setText(QString::fromStdString(exerciseSet.title));
    count_->setText(GameLabels::dotted(
        {isGuess ? QString() : tr("Step %1 of %2").arg(step + 1).arg(steps), isLesson ? QString() : tally}));
    progress_->setMaximum(isGuess ? static_cast<int>(exercise.task().script.mainLine().size()) : steps);
    progress_->setValue(isGuess ? static_cast<int>(workspace_.document().game().mainLine().size())
                                : step + (isDone ? 1 : 0));
    prompt_->setText(isLesson ? exercise.remarks().join("\n\n") : promptOf(exercise));

    const auto& attempt = exercise.attempt();
    feedback_->setText(attempt ? feedbackOn(exercise, *attempt) : QString());
    feedback_->setVisible(attempt.has_value());
    setLook(feedback_, attempt && attempt->mark == Exercise::Mark::Wrong ? Look::Problem : Look::Accent);
    hint_->setVisible(!isDone && exercise.task().clue && hintedTask_ != exercise.taskIndex());
    reveal_->setVisible(!isDone);
    reveal_->setEnabled(exercise.phase() == Asking);
    const QString more = isLesson ? QStringList{tr("Next lesson"), tr("Back to the history"),
                                                tr("Next problem")}[indexOf(exerciseSet.course)]
                                  : tr("Done");
    next_->setText(exercise.phase() == Finished ? more : tr("Next"));
    next_->setVisible(isDone);
    if (isDone)
        next_->setFocus();
    if (exercise.phase() != Waiting)
        emit said(feedback_->text() + ' ' + prompt_->text());
}

QString ExerciseCard::promptOf(const Exercise& exercise) const {
    const ExerciseTask& task = exercise.task();
    if (workspace_.exerciseActivity()->exerciseSet().kind == ExerciseSet::Kind::Guess) {
        return exercise.phase() == Exercise::Phase::Finished
                   ? tr("That was the last move.")
                   : tr("What did %1 play?").arg(GameLabels::player(task.script.tags(), task.learner));
    }
    if (exercise.phase() == Exercise::Phase::TaskDone || exercise.phase() == Exercise::Phase::Finished)
        return {};
    const NodeId played = task.script.children(task.from)[1];
    return tr("%1 played %2 here. Find a better move.")
               .arg(GameLabels::color(task.learner),
                    MoveFormatter(task.script, settings_.notation()).numberedMove(played)) +
           (hintedTask_ == exercise.taskIndex() ? ' ' + ReviewWords::clue(*task.clue) : QString());
}

QString ExerciseCard::feedbackOn(const Exercise& exercise, const Exercise::Attempt& attempt) const {
    using enum ExerciseSet::Kind;
    const ExerciseSet::Kind kind = workspace_.exerciseActivity()->exerciseSet().kind;
    const Game& script = exercise.task().script;
    const MoveFormatter formatter(script, settings_.notation());
    const QString tried = formatter.move(attempt.at, attempt.move);
    const QString answer = formatter.move(attempt.at, script.move(*script.next(attempt.at)));
    switch (attempt.mark) {
    case Exercise::Mark::Right: return kind == Lesson ? tr("Right.") : tr("Right: %1.").arg(tried);
    case Exercise::Mark::Shown: return tr("The move is %1.").arg(answer);
    case Exercise::Mark::AsGood:
        return kind == Guess ? tr("%1 is as good, and counts. The game went %2.").arg(tried, answer)
                             : tr("%1 is as good as %2.").arg(tried, answer);
    case Exercise::Mark::Wrong: break;
    }
    if (kind == Guess)
        return tr("Not %1: the game went %2.").arg(tried, answer);
    const auto foreseen = script.childWith(attempt.at, attempt.move);
    QString reason =
        foreseen ? QString::fromStdString(proseOf(script.notes(*foreseen).after)).simplified().left(400)
                 : QString();
    if (!reason.isEmpty())
        return reason;

    // What the move misses would give the answer away.
    if (attempt.explanation && attempt.explanation->kind.lapse == Lapse::Allowed)
        return tr("%1 fails: %2").arg(tried, ReviewWords::reason(*attempt.explanation));
    if (attempt.reply && kind != Lesson)
        return tr("%1 is met by %2. There is something better.")
            .arg(tried,
                 ReviewWords::moves(
                     Line(script.position(attempt.at), std::vector{attempt.move, *attempt.reply}), 1, 2));
    return kind == Lesson ? tr("Not that move. Try again.")
                          : tr("%1 is not good enough. Try again.").arg(tried);
}

} // namespace adoube
