#include "workspace/workspace.h"

#include "jobs/background.h"
#include "document/edits.h"
#include "pgn/comment_commands.h"

namespace adoube {

Workspace::Workspace(RecoveryStore& recovery, PlayServices services, QObject* parent)
    : QObject(parent),
      recovery_(recovery),
      services_(std::move(services)),
      loader_(document_, recovery.indexCache()),
      analysis_(document_, services_.engines),
      reviewJob_(services_.engines) {
    // Typing a note changes the file at every key, so the edits are written a moment later.
    editsDue_.setSingleShot(true);
    editsDue_.setInterval(300);
    connect(&editsDue_, &QTimer::timeout, this, &Workspace::keepEdits);
    connect(&document_, &Document::stateChanged, this, [this] {
        if (!editsDue_.isActive() && (document_.isModified() || editsSlot_))
            editsDue_.start();
        if (std::exchange(untouched_, false))
            emit modeChanged();
    });
    connect(&document_, &Document::gameSelected, this, [this] {
        if (play_ && play_->outcome()) {
            endPlay();
            emit playChanged();
        }
        // The index is stale, and nothing is lost by starting afresh.
        if (document_.record().isLost() && !path().isEmpty() && !document_.isModified() &&
            loader_.phase() == FileLoader::Phase::Idle)
            loader_.load(path(), document_.gameIndex(), document_.file().chosenEncoding);
    });
    connect(&recovery, &RecoveryStore::gameNotKept, this, [this](const RecoveryStore::Slot& slot) {
        if (gameSlot_ == slot || (filed_ && filed_->slot == slot))
            document_.markUnsaved();
    });
    connectLoader();
}

void Workspace::connectLoader() {
    connect(&loader_, &FileLoader::replacing, this, &Workspace::endPlay);
    // A part of the file must not be saved as if it were the whole.
    const auto refuseSaves = [this] {
        saves_.refuseWaiting({FileFault::Cancelled, loader_.path()});
        saves_.resume();
    };
    connect(&loader_, &FileLoader::phaseChanged, this, [this, refuseSaves] {
        if (loader_.phase() == FileLoader::Phase::Previewing)
            saves_.hold();
        else if (loader_.phase() == FileLoader::Phase::Waiting)
            refuseSaves();
        emit modeChanged();
    });
    connect(&loader_, &FileLoader::finished, &saves_, &SaveQueue::resume);
    connect(&loader_, &FileLoader::cutShort, this, refuseSaves);
    connect(&loader_, &FileLoader::failed, this, refuseSaves);
}

Workspace::~Workspace() {
    endPlay();
    if (editsDue_.isActive())
        keepEdits();
    if (editsSlot_)
        recovery_.release(*editsSlot_);
}

Workspace::Mode Workspace::mode() const {
    if (loader_.phase() == FileLoader::Phase::Waiting)
        return Mode::Loading;
    if (exercise_)
        return Mode::Learning;
    if (play_ && !play_->outcome())
        return Mode::Playing;
    return untouched_ ? Mode::Start : Mode::Studying;
}

void Workspace::startGame(Game game, const Pairing& pairing) {
    loader_.cancel();
    endPlay();
    filed_.reset();
    enterPairing(game, pairing);
    document_.open(game);
    createPlay(pairing);
    play_->begin();
}

void Workspace::restartGame(Game game) {
    const Pairing pairing = play_->pairing();
    play_.reset();
    if (const auto slot = std::exchange(gameSlot_, std::nullopt))
        recovery_.discard(*slot);
    startGame(std::move(game), pairing);
}

void Workspace::startExercise(ExerciseSet exerciseSet, const EngineSpec& judgingEngine) {
    endPlay();
    analysis_.setOn(false);
    exercise_ = std::make_unique<Exercise>(document_, std::move(exerciseSet), services_.engines,
                                           services_.leastThought * 3 / 2);
    connect(exercise_.get(), &Exercise::changed, this, &Workspace::exerciseChanged);
    emit exerciseStarted();
    exercise_->begin(judgingEngine);
    emit modeChanged();
}

void Workspace::resume(RecoveryStore::RecoveredWork work) {
    endPlay();
    if (auto* edited = std::get_if<GameFile>(&work.contents)) {
        editsSlot_ = work.slot;
        show(std::move(*edited));
        document_.markUnsaved();
        return;
    }
    const auto& unfinished = std::get<UnfinishedGame>(work.contents);
    document_.open(unfinished.game);
    if (unfinished.game.result() != Result::Unfinished) {
        document_.goTo(document_.game().endOfLine());
        fileFinishedGame(work.slot);
        return;
    }
    gameSlot_ = work.slot;
    createPlay(unfinished.pairing);
    play_->begin(unfinished.readings);
}

void Workspace::show(GameFile file, std::size_t gameIndex) {
    endPlay();
    filed_.reset();
    document_.open(std::move(file), gameIndex);
    emit modeChanged();
}

void Workspace::save(const QString& path, Overwrite overwrite, const std::optional<TextEncoding>& encoding,
                     SaveQueue::Report done) {
    const auto write = [=, this](const SaveQueue::Report& report) {
        GameFile file = document_.file();
        file.encoding = encoding.value_or(file.encoding);
        const QString target = path.isEmpty() ? file.path : path;
        inBackground(
            this,
            [file = std::move(file), known = document_.savedGames(), target,
             options = SaveOptions{overwrite, recovery_.indexCache()}] {
                return saveKeepingAddedGames(file, known, target, options);
            },
            [this, report, revision = document_.revision()](Expected<SavedFile, FileError> saved) {
                if (!saved) {
                    report(saved.error());
                    return;
                }
                document_.markSaved(std::move(*saved), revision);
                report(std::nullopt);
            });
    };
    saves_.add(write, std::move(done));
}

bool Workspace::belongsInMyGames() const {
    return filed_ && document_.file().path.isEmpty() && document_.file().games.size() == 1;
}

void Workspace::saveInMyGames(SaveQueue::Report done) {
    const auto write = [this, game = document_.game(),
                        revision = document_.revision()](const SaveQueue::Report& report) {
        recovery_.updateFinished(filed_->slot, filed_->game, game, this,
                                    [=, this](const std::optional<FileError>& error) {
                                        if (!error) {
                                            filed_->game = game;
                                            document_.markStored(revision);
                                        }
                                        report(error);
                                    });
    };
    saves_.add(write, std::move(done));
}

void Workspace::fileFinishedGame(const RecoveryStore::Slot& slot) {
    filed_ = {slot, document_.game()};
    recovery_.fileFinished(slot, document_.game());
}

void Workspace::abandonEdits() {
    editsDue_.stop();
    if (const auto slot = std::exchange(editsSlot_, std::nullopt))
        recovery_.discard(*slot);
}

void Workspace::enterMove(Move move) {
    if (LiveGame* live = livePlay())
        live->playMove(move);
    else if (exercise_)
        exercise_->tryMove(move);
    else
        edits::playMove(document_, move);
}

void Workspace::enterShapes(const std::vector<Shape>& shapes) {
    if (!livePlay() && !exercise_) {
        edits::drawShapes(document_, shapes);
        return;
    }
    document_.advance([&](Game& game) {
        setShapes(game.notes(document_.cursor()).after, shapes);
        return document_.cursor();
    });
    keepGame();
}

void Workspace::createPlay(const Pairing& pairing) {
    analysis_.setOn(false);
    play_ = std::make_unique<LiveGame>(document_, pairing, services_);
    connect(play_.get(), &LiveGame::changed, this, [this] {
        keepGame();
        emit playChanged();
    });
    connect(play_.get(), &LiveGame::finished, this, [this] {
        const RecoveryStore::Slot slot =
            std::exchange(gameSlot_, std::nullopt).value_or(RecoveryStore::newGameSlot());
        if (document_.game().next(NodeId::Root))
            fileFinishedGame(slot);
        else
            recovery_.discard(slot);
        emit modeChanged();
    });
    emit playStarted();
    emit modeChanged();
}

void Workspace::endPlay() {
    keepGame();
    play_.reset();
    if (const auto slot = std::exchange(gameSlot_, std::nullopt))
        recovery_.release(*slot);
}

void Workspace::keepGame() {
    if (!play_ || play_->outcome())
        return;
    if (!document_.game().next(NodeId::Root)) {
        if (const auto slot = std::exchange(gameSlot_, std::nullopt))
            recovery_.discard(*slot);
        return;
    }
    UnfinishedGame unfinished{document_.game(), play_->pairing()};
    if (const auto& clock = play_->clock())
        unfinished.readings = {{clock->remaining(Color::White), clock->remaining(Color::Black)}};
    if (!gameSlot_)
        gameSlot_ = RecoveryStore::newGameSlot();
    recovery_.keep(*gameSlot_, unfinished);
}

void Workspace::keepEdits() {
    // A game in play has a recovery file of its own.
    if (!document_.isModified() || livePlay()) {
        abandonEdits();
        return;
    }
    if (!editsSlot_)
        editsSlot_ = RecoveryStore::newEditsSlot();
    recovery_.keep(*editsSlot_, document_.file());
}

} // namespace adoube
