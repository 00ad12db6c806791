#include "study/review_job.h"
#include "notation/ascii.h"

#include <algorithm>
#include <map>

namespace adoube {
namespace {

constexpr std::uint64_t deepeningFactor = 3;
/// The percentage at which each pass begins, and the last ends.
constexpr std::array passPercents{0, 40, 75, 92, 100};

int threadsOf(const EngineSpec& engine) {
    for (const auto& [name, value] : engine.options) {
        if (ascii::lowered(name) == "threads")
            return std::max(1, ascii::parseNumber(value).value_or(1));
    }
    return 1;
}

int copiesOf(const EngineSpec& engine) {
    return threadsOf(engine) > 1 ? 1 : 2;
}

} // namespace

bool hasEvaluations(const Game& game) {
    const auto scores = annotatedScores(game);
    return scores.size() > 1 && std::ranges::count(scores, std::optional<Score>()) <= std::ssize(scores) / 10;
}

bool needsReview(const Game& game, const ReviewSettings& settings) {
    return game.next(NodeId::Root) &&
           (settings.evaluations == Evaluations::Search || !hasCurrentReview(game));
}

int ReviewJob::coresFor(const EngineSpec& engine) {
    return copiesOf(engine) * threadsOf(engine);
}

ReviewJob::ReviewJob(const EngineFactory& factory)
    : workers_{{{PositionAnalyser(factory), {}}, {PositionAnalyser(factory), {}}}} {
    for (Worker& worker : workers_) {
        connect(&worker.analyser, &PositionAnalyser::finished, this,
                [this, &worker](const std::vector<PositionEval>& found) { take(worker, found); });
    }
    PositionAnalyser* first = &workers_.front().analyser;
    connect(&fallbackEngine(), &FallbackEngine::failed, this, &ReviewJob::cancel);
    connect(&workers_.back().analyser.fallbackEngine(), &FallbackEngine::failed, &fallbackEngine(),
            &FallbackEngine::failed);
    connect(&workers_.back().analyser, &PositionAnalyser::engineReplaced, this,
            [this](const QString& /*name*/, EngineFault fault) { fallbackEngine().fallBack(fault); });
    connect(first, &PositionAnalyser::progressed, this, [this](int done, int total) {
        const auto pass = static_cast<std::size_t>(*pass_);
        percentDone_ = passPercents[pass] + (passPercents[pass + 1] - passPercents[pass]) * done / total;
        emit progressed();
    });
    connect(first, &PositionAnalyser::engineReplaced, this, [this](const QString& name, EngineFault fault) {
        begin();
        emit engineReplaced(name, fault);
    });
}

void ReviewJob::start(const Game& game, const ReviewSettings& settings) {
    game_ = game;
    settings_ = settings;
    nodes_ = reviewedNodes(game);
    if (settings.evaluations == Evaluations::Reuse && hasEvaluations(game)) {
        annotated_ = annotatedScores(game);
    } else {
        annotated_.assign(nodes_.size(), std::nullopt);
        settings_.evaluations = Evaluations::Search;
    }
    workers_.front().analyser.setEngine(settings.engine);
    begin();
    emit progressed();
}

void ReviewJob::cancel() {
    for (Worker& worker : workers_)
        worker.analyser.cancel();
    if (std::exchange(pass_, std::nullopt))
        emit progressed();
}

bool ReviewJob::isAbout(const Game& game) const {
    return std::ranges::equal(reviewedNodes(game), nodes_, [&](NodeId now, NodeId then) {
        return game.position(now) == game_.position(then);
    });
}

void ReviewJob::begin() {
    workers_.back().analyser.setEngine(fallbackEngine().spec());
    found_.clear();
    for (const auto& score : annotated_)
        found_.push_back({score.value_or(Score())});
    annotatedErrors_.clear();
    percentDone_ = 0;
    startPass(Pass::Scores);
}

/// Each engine works from the end backwards, so that it already knows how each sacrifice came out.
void ReviewJob::startPass(Pass pass) {
    pass_ = pass;
    const std::vector<std::size_t> plies = pliesToSearch();
    busyWorkers_ = plies.size() > 1 ? static_cast<std::size_t>(copiesOf(fallbackEngine().spec())) : 1;

    // An ending is searched faster than an opening, so the first engine takes the last and the first quarter.
    for (Worker& worker : workers_)
        worker.plies.clear();
    for (std::size_t index = 0; index < plies.size(); ++index) {
        const std::size_t quarter = 4 * index / plies.size();
        workers_[busyWorkers_ > 1 && (quarter == 1 || quarter == 2) ? 1 : 0].plies.push_back(
            plies[plies.size() - 1 - index]);
    }
    for (Worker& worker : std::span(workers_).first(busyWorkers_)) {
        std::vector<AnalysisTask> tasks;
        tasks.reserve(worker.plies.size());
        for (const std::size_t ply : worker.plies)
            tasks.push_back(taskAt(ply));
        worker.analyser.start(game_, std::move(tasks), effortOfPass());
    }
}

void ReviewJob::take(Worker& worker, const std::vector<PositionEval>& found) {
    for (std::size_t index = 0; index < found.size(); ++index) {
        const std::size_t ply = worker.plies[index];
        PositionEval& eval = found_[ply];
        const PositionEval& fresh = found[index];
        if (pass_ == Pass::SecondBest)
            eval.secondBest =
                fresh.line.front() == game_.move(nodes_[ply + 1]) ? std::nullopt : std::optional(fresh.score);
        else if (annotated_[ply] || (pass_ != Pass::Scores && settings_.evaluations == Evaluations::Reuse))
            eval = {eval.score, fresh.line, fresh.score};
        else
            eval = fresh;
    }
    if (--busyWorkers_ > 0)
        return;
    evals_ = found_;
    if (settings_.evaluations == Evaluations::Search)
        backUpScores();
    if (pass_ == Pass::Scores && settings_.evaluations == Evaluations::Reuse)
        findAnnotatedErrors();
    if (pass_ != Pass::SecondBest) {
        startPass(static_cast<Pass>(indexOf(*pass_) + 1));
        return;
    }

    // A receiver may start the next review.
    pass_.reset();
    emit finished(std::exchange(evals_, {}));
    emit progressed();
}

/// A position is at least as good for the mover as the move that was played, even if the engine saw that only
/// afterwards.
void ReviewJob::backUpScores() {
    const std::size_t first = unjudgedPlies(game_);
    for (std::size_t ply = nodes_.size() - 1; ply > first; --ply) {
        const Color mover = game_.position(nodes_[ply - 1]).turn();
        const auto mate = evals_[ply].score.forcedMate();
        const Score score =
            mate && mate->winner == mover ? Score::mate(mover, mate->moves + 1) : evals_[ply].score;
        PositionEval& before = evals_[ply - 1];
        if (game_.move(nodes_[ply]).isPass() || before.score.forcedMate() ||
            score.centipawnsFor(mover) <= before.score.centipawnsFor(mover))
            continue;
        before.score = score;
        before.line = evals_[ply].line;
        before.line.insert(before.line.begin(), game_.move(nodes_[ply]));
    }
}

void ReviewJob::findAnnotatedErrors() {
    const std::size_t first = unjudgedPlies(game_);
    const std::vector<Score> scores = judgedScores(game_, evals_);
    const Judge judge = judgeFor(game_, scores);
    for (std::size_t ply = first; ply + 1 < nodes_.size(); ++ply) {
        if (isOfInterest(ply, judge.verdict(game_.position(nodes_[ply]).turn(), evals_[ply].score,
                                            evals_[ply + 1].score)))
            annotatedErrors_.insert(ply);
    }
}

std::vector<std::size_t> ReviewJob::pliesToSearch() const {
    if (pass_ == Pass::Errors && settings_.evaluations == Evaluations::Search)
        return pliesAroundErrors();
    if (pass_ == Pass::Unexplained)
        return pliesAroundUnexplainedErrors();
    const auto isWanted = [this](std::size_t ply) {
        if (pass_ == Pass::Scores)
            return !annotated_[ply];
        if (pass_ == Pass::Errors)
            return annotatedErrors_.contains(ply) || annotatedErrors_.contains(ply - 1);
        return !settings_.player && ply + 1 < nodes_.size() &&
               mayBeOnlyMove(judgedMove(game_, nodes_[ply + 1], evals_[ply], evals_[ply + 1]));
    };
    std::vector<std::size_t> plies;
    for (std::size_t ply = unjudgedPlies(game_); ply < nodes_.size(); ++ply) {
        if (isWanted(ply))
            plies.push_back(ply);
    }
    return plies;
}

/// A third of the positions are searched again. The moves nearest to the threshold of a mistake come first,
/// and large losses with a plain cause last.
std::vector<std::size_t> ReviewJob::pliesAroundErrors() const {
    constexpr std::size_t alwaysAffordable = 16;
    constexpr double leastLoss = 2;
    constexpr double clearLoss = 18;
    constexpr double mostDoubtfulLoss = 9;
    constexpr double ordinaryDoubt = 3.5;
    const Judge judge = judgeFor(game_, judgedScores(game_, evals_));
    const std::vector<Critique> critiques = errors();
    std::multimap<double, std::size_t, std::greater<>> byDoubt;
    for (std::size_t ply = unjudgedPlies(game_); ply + 1 < nodes_.size(); ++ply) {
        const Color mover = game_.position(nodes_[ply]).turn();
        const double loss = judge.loss(mover, evals_[ply].score, evals_[ply + 1].score);
        const auto critique = std::ranges::find(critiques, nodes_[ply + 1], &Critique::node);
        const bool isCriticised = critique != critiques.end();
        const bool isPlain =
            isCriticised && loss >= clearLoss && critique->explanation.kind.cause <= Cause::Stalemate;
        if (settings_.player.value_or(mover) == mover && (isCriticised || loss >= leastLoss))
            byDoubt.emplace(isPlain ? leastLoss
                                    : std::min(loss, std::max(ordinaryDoubt, 2 * mostDoubtfulLoss - loss)),
                            ply);
    }
    std::set<std::size_t> plies;
    for (const auto& [doubt, ply] : byDoubt) {
        if (plies.size() < std::max(alwaysAffordable, nodes_.size() / deepeningFactor))
            plies.insert({ply, ply + 1});
    }
    return {plies.begin(), plies.end()};
}

std::vector<std::size_t> ReviewJob::pliesAroundUnexplainedErrors() const {
    for (const Critique& critique : errors()) {
        if (critique.verdict >= Verdict::Mistake && !isSpecific(critique.explanation.kind.cause))
            return {plyOf(critique.node) - 1, plyOf(critique.node)};
    }
    return {};
}

AnalysisTask ReviewJob::taskAt(std::size_t ply) const {
    const bool avoidsPlayedMove = pass_ == Pass::SecondBest || annotatedErrors_.contains(ply);
    return {nodes_[ply], avoidsPlayedMove ? std::optional(game_.move(nodes_[ply + 1])) : std::nullopt};
}

Effort ReviewJob::effortOfPass() const {
    const auto nodes = static_cast<std::uint64_t>(settings_.effort);
    const std::uint64_t forErrors =
        settings_.evaluations == Evaluations::Search ? deepeningFactor * nodes : nodes;
    const EnumArray<Pass, std::uint64_t, 4> byPass{
        {nodes, forErrors, deepeningFactor * forErrors, (nodes + 2) / 3}};
    return Effort{byPass[*pass_]};
}

std::vector<Critique> ReviewJob::errors() const {
    std::vector<Critique> critiques = critiquesOf(game_, evals_);
    std::erase_if(critiques, [this](const Critique& critique) {
        return critique.praise ||
               (settings_.player && !isOfInterest(plyOf(critique.node) - 1, critique.verdict));
    });
    std::ranges::stable_sort(critiques, std::greater(), &Critique::verdict);
    return critiques;
}

bool ReviewJob::isOfInterest(std::size_t ply, Verdict verdict) const {
    return settings_.player
               ? game_.position(nodes_[ply]).turn() == settings_.player && verdict >= Verdict::Mistake
               : verdict != Verdict::Sound;
}

std::size_t ReviewJob::plyOf(NodeId id) const {
    return static_cast<std::size_t>(std::ranges::find(nodes_, id) - nodes_.begin());
}

} // namespace adoube
