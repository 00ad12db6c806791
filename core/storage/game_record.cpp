#include "storage/game_record.h"

namespace adoube {

struct GameRecord::State {
    std::shared_ptr<const GameSource> source;
    std::unique_ptr<const Game> game; ///< null while the source speaks for the game
    Tags tags;
    std::optional<Odds> odds;
    int plyCount = 0;
    GameForm form = GameForm::Score;
    std::vector<PgnProblem> problems;

    void summarise(const Game& summarised) {
        tags = summarised.tags();
        odds = recogniseOdds(summarised);
        plyCount = static_cast<int>(summarised.mainLine().size());
    }
};

GameRecord::GameRecord(Game game) : GameRecord(std::move(game), nullptr) {}

GameRecord::GameRecord(Game game, std::shared_ptr<const GameSource> source) {
    auto state = std::make_shared<State>();
    state->summarise(game);
    state->source = std::move(source);
    state->game = std::make_unique<const Game>(std::move(game));
    state_ = std::move(state);
}

GameRecord::GameRecord(GameSource source) {
    ParsedGame parsed = parseSource(source);
    auto state = std::make_shared<State>();
    state->summarise(parsed.game);
    state->source = std::make_shared<const GameSource>(std::move(source));
    state->form = parsed.form;
    state->problems = std::move(parsed.problems);
    state_ = std::move(state);
}

const Tags& GameRecord::tags() const {
    return state_->tags;
}

std::optional<Odds> GameRecord::odds() const {
    return state_->odds;
}

int GameRecord::plyCount() const {
    return state_->plyCount;
}

const std::vector<PgnProblem>& GameRecord::problems() const {
    return state_->problems;
}

GameForm GameRecord::form() const {
    return state_->form;
}

Game GameRecord::game() const {
    return state_->game ? *state_->game : parseSource(*state_->source).game;
}

GameRecord GameRecord::edited(Game game) const {
    assert(isPlayable());
    return {std::move(game), state_->source};
}

std::optional<PrintedScore> GameRecord::printed() const {
    if (!isPrinted())
        return std::nullopt;
    return PrintedScore{source()->section.text, readSource(*source())};
}

GameRecord GameRecord::settled(int ply, Move move) const {
    assert(isPrinted());
    GameSource decided = *source();
    decided.decisions[ply] = move;
    return GameRecord(std::move(decided));
}

bool GameRecord::isUnedited() const {
    return !state_->game;
}

const GameSource* GameRecord::source() const {
    return state_->source.get();
}

} // namespace adoube
