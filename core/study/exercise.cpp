#include "study/exercise.h"

#include "game/laws.h"
#include "pgn/comment_commands.h"
#include "rules/legal_moves.h"
#include "search/firzan_ending.h"

namespace adoube {

Exercise::Exercise(Document& document, std::unique_ptr<TaskSource> source, EngineFactory factory,
                   std::chrono::milliseconds pause)
    : document_(document),
      source_(std::move(source)),
      task_(source_->nextTask().value()),
      analyser_(std::move(factory)) {
    pause_.setSingleShot(true);
    pause_.setInterval(pause);
    connect(&pause_, &QTimer::timeout, this, [this] { std::exchange(afterPause_, nullptr)(); });
    connect(&analyser_, &PositionAnalyser::finished, this, &Exercise::compare);
    connect(&analyser_, &PositionAnalyser::engineReplaced, this, &Exercise::engineReplaced);
    // A move that could not be judged is taken back unmarked.
    connect(&fallbackEngine(), &FallbackEngine::failed, this, [this] {
        show();
        enter(Phase::Asking);
    });
}

void Exercise::begin(const EngineSpec& judgingEngine) {
    analyser_.setEngine(judgingEngine);
    beginTask();
}

void Exercise::tryMove(Move move) {
    const Game& script = task().script;
    if (phase_ != Phase::Asking || !isLegal(script.position(node_), move))
        return;
    const HouseRules rules = houseRulesAt(script, node_);
    if (!rules.permits(script.position(node_), move))
        return;
    const auto foreseen = script.childWith(node_, move);
    const auto isPraised = [&](NodeId id) {
        return std::ranges::count(script.notes(id).nags, Nag::Good) > 0;
    };
    if (foreseen == answer() || (foreseen && isPraised(*foreseen))) {
        mark(move, Mark::Right);
    } else if (!rules.condition && isCheckmate(script.position(node_).after(move)) &&
               isCheckmate(script.position(answer()))) {
        mark(move, Mark::AsGood);
    } else if (const auto reply = foreseen ? script.next(*foreseen) : std::nullopt;
               task_.acceptance == Acceptance::AnySoundMove
                   ? reply.has_value()
                   : foreseen || task_.acceptance == Acceptance::ScriptOnly) {
        conclude({node_, move, Mark::Wrong, reply ? std::optional(script.move(*reply)) : std::nullopt});
    } else if (const Position after = script.position(node_).after(move);
               task_.acceptance == Acceptance::EquallyQuickWin && isFirzanEnding(after)) {
        tried_ = move;
        markByWin(solveFirzanEnding(after, movesAfterAnswer()));
    } else {
        Game both = script;
        const NodeId other = both.add(node_, tried_ = move);
        analyser_.start(both, {answer(), other}, Effort::Thorough);
        show({move});
        enter(Phase::Waiting);
    }
}

void Exercise::showAnswer() {
    if (phase_ == Phase::Asking)
        mark(task().script.move(answer()), Mark::Shown);
}

void Exercise::nextTask() {
    if (phase_ != Phase::TaskDone)
        return;
    ++taskIndex_;
    task_ = *std::exchange(nextTask_, std::nullopt);
    beginTask();
}

void Exercise::beginTask() {
    Game blank(task().script.start());
    blank.tags() = task().script.tags();
    blank.setResult(Result::Unfinished);
    document_.open(blank);
    attempt_.reset();
    result_ = {};
    remarks_.clear();
    follow(task().from);
    proceed();
}

void Exercise::proceed() {
    const Game& script = task().script;
    if (!script.next(node_)) {
        source_->recordResult(result_);
        nextTask_ = source_->nextTask();
        const bool isLast = !nextTask_;
        enter(isLast ? Phase::Finished : Phase::TaskDone);
        if (isLast)
            emit finished();
    } else if (script.move(answer()).isPass()) {
        follow(answer());
        proceed();
    } else if (script.position(node_).turn() == task().learner) {
        enter(Phase::Asking);
    } else {
        wait([this] {
            follow(answer());
            proceed();
        });
    }
}

void Exercise::compare(const std::vector<PositionEval>& evals) {
    if (task_.acceptance == Acceptance::EquallyQuickWin) {
        const auto mate = evals[1].score.forcedMate();
        const bool isAsQuick = mate && mate->winner == task_.learner && mate->moves <= movesAfterAnswer();
        markByWin(isAsQuick ? std::optional(evals[1].line) : std::nullopt);
        return;
    }

    // A guess must be almost as good as the game's move, while a retry only has to avoid an error.
    constexpr double slightLoss = 2.5;
    const Score& answered = evals[0].score;
    const Score& tried = evals[1].score;
    const bool isSound = task_.judge.verdict(task().learner, answered, tried) == Verdict::Sound;
    const bool isClose = task_.acceptance == Acceptance::AnySoundMove ||
                         task_.judge.loss(task().learner, answered, tried) < slightLoss;
    const Game& script = task_.script;
    if (isSound && isClose && !script.childWith(node_, tried_)) {
        mark(tried_, Mark::AsGood);
        return;
    }
    PositionEval best = evals[0];
    best.line.insert(best.line.begin(), script.move(answer()));
    if (const auto mate = answered.forcedMate(); mate && mate->winner == task_.learner)
        best.score = Score::mate(mate->winner, mate->moves + 1);
    const std::vector<Move>& line = evals[1].line;
    conclude({node_, tried_, Mark::Wrong, line.empty() ? std::nullopt : std::optional(line.front()),
              explain({script.position(node_), tried_, best, evals[1], houseRulesAt(script, node_)})});
}

void Exercise::markByWin(const std::optional<std::vector<Move>>& win) {
    if (win) {
        Game& script = task_.script;
        const Notes closingWords = script.notes(script.endOfLine(node_));
        NodeId last = script.add(node_, tried_);
        for (const Move move : *win)
            last = script.add(last, move);
        script.notes(last) = closingWords;
    }
    mark(tried_, win ? Mark::AsGood : Mark::Wrong);
}

int Exercise::movesAfterAnswer() const {
    const Game& script = task_.script;
    return static_cast<int>(script.pathTo(script.endOfLine(node_)).size() - script.pathTo(answer()).size()) /
           2;
}

void Exercise::conclude(Attempt attempt) {
    const Move move = attempt.move;
    const Mark mark = attempt.mark;
    if (!attempt_ || attempt_->at != node_) {
        const int found = mark == Mark::Right || mark == Mark::AsGood ? 1 : 0;
        ++asked_;
        found_ += found;
        result_ = {result_.asked + 1, result_.found + found};
    }
    attempt_ = std::move(attempt);
    const bool hasOneTry = task_.tries == Tries::One;
    if (mark == Mark::Wrong && !hasOneTry) {
        refute(*attempt_);
        return;
    }
    remarks_.clear();
    Game& script = task_.script;
    if (mark == Mark::AsGood && !hasOneTry && !script.childWith(node_, move)) {
        const Notes words{.after = script.notes(answer()).after};
        script.notes(script.add(node_, move)) = words;
    }
    follow(hasOneTry ? answer() : *script.childWith(node_, move));
    proceed();
}

void Exercise::refute(const Attempt& attempt) {
    const auto askAgain = [this] {
        show();
        enter(Phase::Asking);
    };
    show({attempt.move});
    if (!attempt.reply) {
        wait(askAgain);
        return;
    }

    // The reply stands twice as long, so that it can be taken in.
    wait([this, askAgain, moves = std::vector{attempt.move, *attempt.reply}] {
        show(moves);
        wait([this, askAgain] { wait(askAgain); });
    });
}

void Exercise::follow(NodeId id) {
    node_ = id;
    remarks_
        << QString::fromStdString(proseOf(task().script.notes(id).after)).split('\n', Qt::SkipEmptyParts);
    show();
}

void Exercise::show(const std::vector<Move>& tried) {
    const Game& script = task().script;
    document_.advance([&](Game& game) {
        Game shown(script.start());
        shown.tags() = game.tags();
        NodeId last = NodeId::Root;
        for (const NodeId id : script.pathTo(node_))
            last = shown.add(last, script.move(id));
        setShapes(shown.notes(last).after, shapesOf(script.notes(node_).after));
        game = std::move(shown);
        for (const Move move : tried)
            last = game.add(last, move);
        return last;
    });
}

void Exercise::wait(std::function<void()> then) {
    afterPause_ = std::move(then);
    pause_.start();
    enter(Phase::Waiting);
}

void Exercise::enter(Phase phase) {
    phase_ = phase;
    emit changed();
}

} // namespace adoube
