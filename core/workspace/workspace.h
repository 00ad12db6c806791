#pragma once

#include "study/analysis.h"
#include "document/autoplay.h"
#include "study/document_review.h"
#include "study/exercise.h"
#include "document/file_loader.h"
#include "study/game_listing.h"
#include "workspace/recovery_store.h"
#include "document/save_queue.h"
#include "game/shape.h"

namespace adoube {

/// What one tab holds: a document, perhaps a game being played in it, and their comings and goings on disk.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Start, Loading, Playing, Studying, Learning };

    Workspace(RecoveryStore& recovery, PlayServices services, QObject* parent = nullptr);
    /// An unfinished game, and edits that were not given up, stay on disk for another time.
    ~Workspace() override;

    Mode mode() const;
    Document& document() { return document_; }
    const Document& document() const { return document_; }
    FileLoader& loader() { return loader_; }
    GameListing& listing() { return listing_; }
    Analysis& analysis() { return analysis_; }
    ReviewJob& reviewJob() { return reviewJob_; }
    DocumentReview& review() { return review_; }
    Autoplay& autoplay() { return autoplay_; }
    /// The game that is being played here or has just been; else null.
    LiveGame* play() const { return play_.get(); }
    /// Null once the game is over.
    LiveGame* livePlay() const { return mode() == Mode::Playing ? play_.get() : nullptr; }
    /// Null unless the mode is Learning.
    Exercise* exercise() const { return exercise_.get(); }
    /// The file that is open, or on its way.
    QString path() const { return mode() == Mode::Loading ? loader_.path() : document_.file().path; }

    void startGame(Game game, const Pairing& pairing);
    /// The game in play is annulled, and its players begin this one.
    void restartGame(Game game);
    /// The tab is given over to it, until another takes its place.
    void startExercise(ExerciseSet exerciseSet, const EngineSpec& judgingEngine);
    void resume(RecoveryStore::RecoveredWork work);
    void show(GameFile file, std::size_t gameIndex = 0);

    /// A save that is asked for during another, or while the file is still being indexed, follows that.
    /// An empty path means the one that the file has by then.
    void save(const QString& path, Overwrite overwrite, const std::optional<TextEncoding>& encoding,
              SaveQueue::Report done);
    /// Whether the document is just a game that ended here, and so has its place in "My games".
    bool belongsInMyGames() const;
    /// Brings that game's entry in "My games" up to date.
    void saveInMyGames(SaveQueue::Report done);
    const SaveQueue& saves() const { return saves_; }
    bool isSaving() const { return !saves_.isEmpty(); }
    /// The user has chosen not to save.
    void abandonEdits();

    /// A move made on the board: it is played in a live game, tried in an exercise, and else added to the
    /// document.
    void enterMove(Move move);
    void enterShapes(const std::vector<Shape>& shapes);

signals:
    void modeChanged();
    /// play() is a new object.
    void playStarted();
    /// The game in play changed; see LiveGame::changed().
    void playChanged();
    /// exercise() is a new object.
    void exerciseStarted();
    void exerciseChanged();

private:
    /// A game as it was last written to "My games", and the recovery file that held it until then.
    struct FiledGame {
        RecoveryStore::Slot slot;
        Game game;
    };

    void connectLoader();
    void fileFinishedGame(const RecoveryStore::Slot& slot);
    void createPlay(const Pairing& pairing);
    void endPlay();
    void keepGame();
    void keepEdits();

    RecoveryStore& recovery_;
    PlayServices services_;
    Document document_;
    FileLoader loader_;
    GameListing listing_{document_};
    Analysis analysis_;
    ReviewJob reviewJob_;
    DocumentReview review_{document_, reviewJob_};
    Autoplay autoplay_{document_};
    std::unique_ptr<LiveGame> play_;
    std::unique_ptr<Exercise> exercise_;
    bool untouched_ = true;
    SaveQueue saves_;
    std::optional<FiledGame> filed_;
    std::optional<RecoveryStore::Slot> gameSlot_;
    std::optional<RecoveryStore::Slot> editsSlot_;
    QTimer editsDue_;
};

} // namespace adoube
