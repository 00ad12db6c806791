#include "match/match_player.h"

namespace adoube {

MatchPlayer::MatchPlayer(PlayerSpec spec, std::optional<std::uint64_t> nodes, const EngineFactory& factory)
    : spec_(std::move(spec)), nodes_(nodes), engine_(factory(*spec_.engine)) {
    connect(engine_.get(), &Engine::lineFound, this,
            [this](RequestId, const SearchLine& line) { score_ = line.score; });
    connect(engine_.get(), &Engine::moveChosen, this, [this](RequestId id, Move move) {
        if (id == warmUpRequest_)
            emit warmedUp();
        else
            emit moveChosen(move);
    });
    connect(engine_.get(), &Engine::failed, this,
            [this](RequestId, EngineFault fault) { emit failed(fault); });
}

void MatchPlayer::warmUp() {
    engine_->newGame();
    warmUpRequest_ = engine_->search({.limits = {.depth = 1}, .strength = spec_.strength});
}

void MatchPlayer::requestMove(const GameState& state) {
    SearchRequest request = moveRequestFor(spec_, state);
    request.limits.nodes = nodes_;
    // A match at odds has no openings of its own, so only this keeps one game from repeating another.
    request.opening = state.arbiter.odds() ? OpeningPlay::Varied : OpeningPlay::Best;
    score_.reset();
    engine_->search(request);
}

} // namespace adoube
