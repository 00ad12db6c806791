#include "controllers/document.h"

#include <algorithm>

namespace adoube {

Document::Document(QObject* parent) : QObject(parent) {
    file_.games.emplace_back(game_);
}

void Document::open(GameFile file, std::size_t gameIndex) {
    file_ = std::move(file);
    if (file_.games.empty())
        file_.games.emplace_back(Game());
    edits_.clear();
    applied_ = 0;
    savedRevision_ = baseRevision_ = newRevision();
    loadGame({std::min(gameIndex, file_.games.size() - 1)});
    emit listChanged();
    emit problemsChanged();
    emit gameSelected();
    announceGame();
    emit stateChanged();
}

void Document::open(const Game& game) {
    GameFile file;
    file.games.emplace_back(game);
    open(std::move(file));
}

void Document::selectGame(std::size_t index) {
    if (index == place_.game || index >= file_.games.size())
        return;
    loadGame({index});
    emit gameSelected();
    announceGame();
}

void Document::goTo(NodeId id) {
    if (id == cursor() || !game_.contains(id))
        return;
    place_.cursor = id;
    branch_ = 0;
    emit cursorMoved();
}

void Document::step(int plies) {
    NodeId id = plies > 0 ? nextMove().value_or(cursor()) : cursor();
    for (; plies > 1; --plies)
        id = game_.next(id).value_or(id);
    for (; plies < 0; ++plies)
        id = game_.parent(id);
    goTo(id);
}

std::optional<NodeId> Document::nextMove() const {
    const auto choices = game_.children(cursor());
    return choices.empty() ? std::nullopt : std::optional(choices[branch_]);
}

void Document::turnBranch(int places) {
    const auto count = std::ssize(game_.children(cursor()));
    if (count < 2)
        return;
    branch_ =
        static_cast<std::size_t>((static_cast<std::ptrdiff_t>(branch_) + count + places % count) % count);
    emit branchTurned();
}

void Document::edit(const Change& change, Run run) {
    if (!record().isPlayable())
        return;
    Game changed = game_;
    const Place after{place_.game, change(changed)};
    if (changed.sameTree(game_) && changed.tags() == game_.tags()) {
        goTo(after.cursor);
        return;
    }
    push({.first = place_.game,
          .count = 1,
          .others = {record().edited(std::move(changed))},
          .before = place_,
          .after = after,
          .run = run});
}

void Document::replaceGames(std::size_t first, std::size_t count, std::vector<GameRecord> games,
                            std::size_t shown) {
    assert(first + count <= file_.games.size() && shown < file_.games.size() - count + games.size());
    push({.first = first, .count = count, .others = std::move(games), .before = place_, .after = {shown}});
}

void Document::advance(const Change& change) {
    place_.cursor = change(game_);
    branch_ = 0;
    file_.games[place_.game] = record().edited(game_);
    edits_.clear();
    applied_ = 0;
    savedRevision_ = baseRevision_ = newRevision();
    announceGame();
    emit stateChanged();
}

void Document::undo() {
    if (!canUndo())
        return;
    Edit& last = edits_[--applied_];
    apply(last, last.before);
}

void Document::redo() {
    if (!canRedo())
        return;
    Edit& next = edits_[applied_++];
    apply(next, next.after);
}

void Document::markSaved(GameFile saved, Revision revision) {
    saved.games = std::move(file_.games);
    file_ = std::move(saved);
    savedRevision_ = revision;
    emit stateChanged();
}

void Document::markUnsaved() {
    savedRevision_ = newRevision();
    emit stateChanged();
}

void Document::push(Edit edit) {
    const bool continuesRun = edit.run != Run::None && canUndo() && !canRedo() && isModified() &&
                              edits_.back().run == edit.run && edits_.back().after.game == place_.game &&
                              edits_.back().after.cursor == cursor();
    edit.revision = newRevision();
    if (continuesRun) {
        edits_.back().revision = edit.revision;
        apply(edit, edit.after);
        return;
    }
    edits_.erase(edits_.begin() + static_cast<std::ptrdiff_t>(applied_), edits_.end());
    edits_.push_back(std::move(edit));
    redo();
}

void Document::apply(Edit& edit, Place place) {
    std::vector<GameRecord>& games = file_.games;
    const bool withinOneGame = edit.count == 1 && edit.others.size() == 1;
    const bool sameGame = withinOneGame && place.game == place_.game;
    const auto first = games.begin() + static_cast<std::ptrdiff_t>(edit.first);
    if (withinOneGame) {
        std::swap(*first, edit.others.front());
    } else {
        const auto last = first + static_cast<std::ptrdiff_t>(edit.count);
        std::vector<GameRecord> removed(first, last);
        games.insert(games.erase(first, last), edit.others.begin(), edit.others.end());
        edit.count = edit.others.size();
        edit.others = std::move(removed);
    }
    loadGame(place);
    if (!withinOneGame)
        emit listChanged();
    if (!withinOneGame || record().isPrinted() || edit.others.front().isPrinted())
        emit problemsChanged();
    if (!sameGame)
        emit gameSelected();
    announceGame();
    emit stateChanged();
}

void Document::loadGame(Place place) {
    game_ = file_.games[place.game].game();
    arbiter_ = Arbiter(game_);
    place_ = {place.game, game_.contains(place.cursor) ? place.cursor : NodeId::Root};
    branch_ = 0;
}

void Document::announceGame() {
    emit gameChanged();
    emit cursorMoved();
}

} // namespace adoube
