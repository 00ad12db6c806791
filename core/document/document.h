#pragma once

#include "game/arbiter.h"
#include "storage/merged_saving.h"

#include <QObject>

#include <deque>
#include <functional>

namespace adoube {

/// An open file: its games, the one on the board, the cursor in it, and the edits that can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    /// Changes a game and returns where the cursor should then stand.
    using Change = std::function<NodeId(Game&)>;
    /// Names a state of the contents. Undoing an edit brings the earlier revision back.
    enum class Revision : std::uint64_t {};
    /// Edits with the same run, one straight after another on one move, undo together.
    enum class Run : std::uint8_t { None, CommentBefore, CommentAfter };

    /// Each step of undo holds a whole game, so the oldest steps are dropped once they take more memory.
    static constexpr std::size_t undoMemoryLimit = std::size_t{48} << 20;

    explicit Document(QObject* parent = nullptr);

    /// Replaces everything, and forgets the edits.
    void open(GameFile file, std::size_t gameIndex = 0);
    void open(const Game& game);

    /// The first `shown` games of `whole` were opened ahead of it, and may have been edited since.
    void complete(GameFile whole, std::size_t shown);

    const GameFile& file() const { return file_; }
    /// The games as the file had them when it was last read or saved.
    const GameSequence& savedGames() const { return savedGames_; }
    std::size_t gameIndex() const { return place_.game; }
    const GameRecord& record() const { return record_; }
    const Game& game() const { return game_; }
    const Arbiter& arbiter() const { return arbiter_; }
    void selectGame(std::size_t index);
    /// Shows a game after so many plies of its main line.
    void visit(Hit hit);

    NodeId cursor() const { return place_.cursor; }
    const Position& position() const { return game_.position(cursor()); }
    void goTo(NodeId id);
    /// Forward or back along the present line, as far as it goes.
    void step(int plies);
    /// The move that a step forward would make.
    std::optional<NodeId> nextMove() const;
    /// At a branch, chooses the next or previous alternative for that step.
    void turnBranch(int places);

    /// An edit that can be undone. A game that cannot be played is never changed.
    void edit(const Change& change, Run run = Run::None);
    /// Edits any game of the file, and leaves the board where it is.
    void editGame(std::size_t index, const std::function<void(Game&)>& change);
    /// Replaces `count` games from `first` on, as one edit, and shows the game numbered `shown`.
    void replaceGames(std::size_t first, std::size_t count, GameSequence games, std::size_t shown);
    /// A change made by playing, which cannot be undone. A game in play is stored by other means, so this
    /// modifies the document only if it has been saved as a file, which is then out of date.
    void advance(const Change& change);

    bool canUndo() const { return applied_ > 0; }
    bool canRedo() const { return applied_ < edits_.size(); }
    void undo();
    void redo();

    Revision revision() const { return canUndo() ? edits_[applied_ - 1].revision : baseRevision_; }
    bool isModified() const { return revision() != savedRevision_; }
    /// Takes the path, encoding, stamp and added games of `saved`, which held that revision.
    void markSaved(SavedFile saved, Revision revision);
    /// That revision is stored as part of another file, and the document still has no path.
    void markStored(Revision revision);
    /// The contents are nowhere on disk.
    void markUnsaved();

signals:
    /// The games were added to, removed, reordered or replaced.
    void listChanged();
    /// The list changed, or a game's problems did.
    void problemsChanged();
    /// Another game is on the board. gameChanged() follows.
    void gameSelected();
    /// A game was changed, added, removed or moved.
    void contentsChanged();
    /// The moves, notes or tags changed. cursorMoved() follows.
    void gameChanged();
    void cursorMoved();
    void branchTurned();
    /// The revision, the saved revision or the path changed.
    void stateChanged();

private:
    struct Place {
        std::size_t game = 0;
        NodeId cursor = NodeId::Root;
    };
    /// Applying it swaps `others` with the games that stand at `first`, which makes it its own inverse.
    struct Edit {
        std::size_t first = 0;
        std::size_t count = 0;
        GameSequence others;
        Place before;
        Place after;
        Revision revision{};
        Run run = Run::None;
        std::size_t memory = 0; ///< An estimate of the bytes that only this step keeps.
    };

    Revision newRevision() { return Revision{++revisionCount_}; }
    void push(Edit edit);
    void dropOldestEdits();
    void apply(Edit& edit, Place place);
    void loadGame(Place place);
    void announceGame();

    GameFile file_;
    GameSequence savedGames_;
    Place place_;
    Game game_;
    GameRecord record_{game_};
    Arbiter arbiter_{game_};
    std::size_t branch_ = 0;
    std::deque<Edit> edits_;
    std::size_t applied_ = 0;
    std::uint64_t revisionCount_ = 0;
    Revision baseRevision_{};
    Revision savedRevision_{};
};

} // namespace adoube
