#include "study/review_job.h"

#include "review/review.h"

#include <set>

namespace adoube {
namespace {

constexpr int firstPassPercent = 55;
constexpr std::uint64_t secondPassFactor = 3;

} // namespace

ReviewJob::ReviewJob(EngineFactory factory) : analyser_(std::move(factory)) {
    connect(&analyser_, &PositionAnalyser::finished, this, &ReviewJob::take);
    connect(&fallbackEngine(), &FallbackEngine::failed, this, &ReviewJob::cancel);
    connect(&analyser_, &PositionAnalyser::progressed, this, [this](int done, int total) {
        percentDone_ = stage_ == Stage::FirstPass
                           ? firstPassPercent * done / total
                           : firstPassPercent + (100 - firstPassPercent) * done / total;
        emit progressed();
    });
    connect(&analyser_, &PositionAnalyser::engineReplaced, this,
            [this](const QString& name, EngineFault fault) {
                startFirstPass();
                emit engineReplaced(name, fault);
            });
}

void ReviewJob::start(const Game& game, const EngineSpec& engine, Effort effort, CritiqueWords words) {
    game_ = game;
    words_ = std::move(words);
    effort_ = effort;
    nodes_ = reviewedNodes(game);
    evals_.assign(nodes_.size(), {});
    percentDone_ = 0;
    analyser_.setEngine(engine);
    startFirstPass();
    emit progressed();
}

void ReviewJob::cancel() {
    analyser_.cancel();
    if (std::exchange(stage_, Stage::Idle) != Stage::Idle)
        emit progressed();
}

bool ReviewJob::isAbout(const Game& game) const {
    return std::ranges::equal(reviewedNodes(game), nodes_, [&](NodeId now, NodeId then) {
        return game.position(now) == game_.position(then);
    });
}

/// Evaluates every position from the end backwards, so that the engine already knows how each sacrifice came
/// out.
void ReviewJob::startFirstPass() {
    std::vector<std::size_t> plies;
    for (std::size_t end = nodes_.size(), first = unjudgedPlies(game_); end > first; --end)
        plies.push_back(end - 1);
    startPass(Stage::FirstPass, std::move(plies), effort_);
}

void ReviewJob::startPass(Stage stage, std::vector<std::size_t> plies, Effort effort) {
    stage_ = stage;
    awaited_ = std::move(plies);
    std::vector<NodeId> nodes;
    nodes.reserve(awaited_.size());
    for (const std::size_t ply : awaited_)
        nodes.push_back(nodes_[ply]);
    analyser_.start(game_, std::move(nodes), effort);
}

void ReviewJob::take(const std::vector<PositionEval>& found) {
    for (std::size_t i = 0; i < found.size(); ++i)
        evals_[awaited_[i]] = found[i];
    carryMatesBack();
    if (stage_ == Stage::FirstPass) {
        startPass(Stage::SecondPass, doubtfulPlies(),
                  Effort{secondPassFactor * static_cast<std::uint64_t>(effort_)});
        return;
    }
    stage_ = Stage::Idle;
    Game reviewed = game_;
    annotate(reviewed);
    emit finished(reviewed);
    emit progressed();
}

/// A move that forces mate shows that there was a mate, even if the engine saw it only afterwards.
void ReviewJob::carryMatesBack() {
    const std::size_t first = unjudgedPlies(game_);
    for (std::size_t ply = nodes_.size() - 1; ply > first; --ply) {
        const auto mate = evals_[ply].score.forcedMate();
        PositionEval& before = evals_[ply - 1];
        if (!mate || mate->winner == game_.position(nodes_[ply]).turn() || before.score.forcedMate())
            continue;
        before = {Score::mate(mate->winner, mate->moves + 1), evals_[ply].line};
        before.line.insert(before.line.begin(), game_.move(nodes_[ply]));
    }
}

/// The positions to search again, the last first: those before and after the worst errors. Their number is
/// limited so that the second pass takes about as long as the first at most.
std::vector<std::size_t> ReviewJob::doubtfulPlies() const {
    constexpr std::size_t alwaysAffordable = 16;
    std::vector<Critique> critiques = critiquesOf(game_, evals_);
    std::ranges::stable_sort(critiques, std::greater(), &Critique::verdict);
    std::set<std::size_t> plies;
    // The engine's own choice is never criticised, so where the score fell after it, the position is searched
    // again.
    for (std::size_t ply = unjudgedPlies(game_);
         ply + 1 < nodes_.size() && plies.size() < alwaysAffordable / 2; ++ply) {
        const PositionEval& before = evals_[ply];
        const bool wasChosen = !before.line.empty() && before.line.front() == game_.move(nodes_[ply + 1]);
        if (wasChosen && Judge().verdict(game_.position(nodes_[ply]).turn(), before.score,
                                         evals_[ply + 1].score) >= Verdict::Mistake)
            plies.insert(ply);
    }
    for (const Critique& critique : critiques) {
        const auto ply = static_cast<std::size_t>(std::ranges::find(nodes_, critique.node) - nodes_.begin());
        if (plies.size() < std::max(alwaysAffordable, nodes_.size() / secondPassFactor))
            plies.insert({ply - 1, ply});
    }
    return {plies.rbegin(), plies.rend()};
}

} // namespace adoube
