#include "study/document_review.h"

namespace adoube {

DocumentReview::DocumentReview(Document& document, ReviewJob& reviewJob)
    : document_(document), reviewJob_(reviewJob) {
    connect(&document, &Document::contentsChanged, this, &DocumentReview::findGameAgain);
    connect(&reviewJob, &ReviewJob::finished, this, &DocumentReview::write);
}

void DocumentReview::start(const EngineSpec& engine, Effort effort, CritiqueWords words) {
    if (reviewJob_.isRunning())
        return;
    follow(document_.gameIndex());
    words_ = std::move(words);
    reviewJob_.start(document_.game(), {engine, effort});
}

std::optional<std::size_t> DocumentReview::gameIndex() const {
    return reviewJob_.isRunning() ? std::optional(gameIndex_) : std::nullopt;
}

void DocumentReview::follow(std::size_t gameIndex) {
    gameIndex_ = gameIndex;
    game_ = document_.file().games.slice(gameIndex, 1);
}

void DocumentReview::findGameAgain() {
    if (!reviewJob_.isRunning())
        return;
    const GameSequence& games = document_.file().games;
    // An edit or a save gives the game a new record, but leaves it in its place.
    const std::size_t index = games.find(game_).value_or(gameIndex_);
    if (index < games.size() && games[index].isPlayable() && reviewJob_.isAbout(games[index].game())) {
        follow(index);
        return;
    }
    reviewJob_.cancel();
    emit interrupted();
}

void DocumentReview::write(const std::vector<PositionEval>& evals) {
    game_ = {};
    wasOnlyEdit_ = !document_.isModified();
    document_.editGame(gameIndex_, [&](Game& game) { writeReview(game, evals, words_); });
    emit finished(gameIndex_);
}

} // namespace adoube
