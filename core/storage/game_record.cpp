#include "storage/game_record.h"

namespace adoube {

struct GameRecord::State {
    std::shared_ptr<const GameSource> source;
    /// This is null while the game is unedited and is parsed from `source`.
    std::unique_ptr<const Game> game;
    Tags tags;
    std::optional<Odds> odds;
    Position start;
    std::vector<Move> mainLine;
    GameForm form = GameForm::Score;
    std::vector<PgnProblem> problems;

    void summarise(const Game& summarised) {
        tags = summarised.tags();
        odds = recogniseOdds(summarised);
        start = summarised.start();
        for (const NodeId id : summarised.mainLine())
            mainLine.push_back(summarised.move(id));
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

GameRecord GameRecord::lost(const Tags& tags, TextPlace place) {
    Game game;
    game.tags() = tags;
    auto state = std::make_shared<State>();
    state->summarise(game);
    state->game = std::make_unique<const Game>(std::move(game));
    state->form = GameForm::Unplayable;
    state->problems = {{PgnFault::TextChanged, place}};
    return GameRecord(std::shared_ptr<const State>(std::move(state)));
}

bool GameRecord::isLost() const {
    return !problems().empty() && problems().front().fault == PgnFault::TextChanged;
}

GameSummary GameRecord::summary() const {
    GameSummary summary{
        .tags = summaryOf(tags()), .odds = odds(), .form = form(), .problemCount = problems().size()};
    summary.line.begin(state_->start);
    for (Position position = state_->start; const Move move : state_->mainLine) {
        position.play(move);
        summary.line.add(move, position);
    }
    return summary;
}

const Tags& GameRecord::tags() const {
    return state_->tags;
}

std::optional<Odds> GameRecord::odds() const {
    return state_->odds;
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
