#pragma once

#include "game/arbiter.h"
#include "storage/merged_saving.h"

#include <QObject>

#include <deque>
#include <functional>

namespace adoube {

/// The model of an open file: its games, the current game, the cursor in that game, and the undo history. It
/// always has at least one game, and is used on the main thread only. Games are numbered from 0. Each
/// Workspace owns one.
class Document : public QObject {
    Q_OBJECT

public:
    /// Changes a game and returns where the cursor should then stand.
    using Change = std::function<NodeId(Game&)>;
    /// Identifies a state of the contents. Undoing an edit brings the earlier revision back.
    enum class Revision : std::uint64_t {};
    /// Consecutive edits at one move with the same Run, other than None, are undone as one step. This groups
    /// the keystrokes of a comment.
    enum class Run : std::uint8_t { None, CommentBefore, CommentAfter };

    /// Each step of undo holds a whole game, so the oldest steps are dropped once the history takes more than
    /// this many bytes.
    static constexpr std::size_t undoMemoryLimit = std::size_t{48} << 20;

    explicit Document(QObject* parent = nullptr);

    /// Replaces the contents, and clears the undo history.
    void open(GameFile file, std::size_t gameIndex = 0);
    void open(const Game& game);

    /// Adds the rest of a file whose first `shown` games were opened as a preview. Edits to those are kept.
    void complete(GameFile whole, std::size_t shown);

    const GameFile& file() const { return file_; }
    /// The games as the file had them when it was last read or saved.
    const GameSequence& savedGames() const { return savedGames_; }
    /// The number of the current game, which is the one on the board.
    std::size_t gameIndex() const { return place_.game; }
    /// The current game as the file holds it, with its original text and the problems found in that.
    const GameRecord& record() const { return record_; }
    const Game& game() const { return game_; }
    /// Applies the current game's laws and odds.
    const Arbiter& arbiter() const { return arbiter_; }
    void selectGame(std::size_t index);
    /// Selects the game of a search hit, and puts the cursor at the hit's ply of the main line.
    void visit(Hit hit);

    NodeId cursor() const { return place_.cursor; }
    const Position& position() const { return game_.position(cursor()); }
    void goTo(NodeId id);
    /// Moves the cursor forward along the current line, or back if `plies` is negative. It stops at either
    /// end.
    void step(int plies);
    /// The node that a step forward would reach. None at the end of a line.
    std::optional<NodeId> nextMove() const;
    /// Where the cursor has several continuations, changes which one nextMove() gives: 1 chooses the next and
    /// -1 the previous, wrapping round.
    void cycleBranch(int places);

    /// Changes the current game as one step of undo. It does nothing if the game is not playable.
    void edit(const Change& change, Run run = Run::None);
    /// Changes any game of the file as one step of undo, without selecting it. The game must be playable.
    void editGame(std::size_t index, const std::function<void(Game&)>& change);
    /// Replaces `count` games from `first` on, as one edit, and shows the game that then has the index
    /// `shown`.
    void replaceGames(std::size_t first, std::size_t count, GameSequence games, std::size_t shown);
    /// Changes the current game during live play or an exercise, and clears the undo history. Such a game is
    /// stored by other means, so this marks the document as modified only if it has a file, which is then out
    /// of date. The change must not alter the laws or odds, because arbiter() is not rebuilt.
    void advance(const Change& change);

    bool canUndo() const { return applied_ > 0; }
    bool canRedo() const { return applied_ < edits_.size(); }
    void undo();
    void redo();

    Revision revision() const { return canUndo() ? edits_[applied_ - 1].revision : baseRevision_; }
    bool isModified() const { return revision() != savedRevision_; }
    /// Records that `revision` was saved as `saved`, and takes over that file's path, encoding and
    /// modification time, and any games that another writer had appended. Edits made since that revision are
    /// kept.
    void markSaved(SavedFile saved, Revision revision);
    /// Records that `revision` was stored in another file, such as My games, so it counts as saved. The
    /// document's path does not change.
    void markStored(Revision revision);
    /// Marks the document as modified because its contents are not on disk, for example after recovery.
    void markUnsaved();

signals:
    /// Games were added, removed, reordered or replaced.
    void listChanged();
    /// The problems found in the games' text may have changed.
    void problemsChanged();
    /// Another game has become the current one. gameChanged() follows.
    void gameSelected();
    /// A game was changed, added, removed or moved.
    void contentsChanged();
    /// The current game's moves, notes or tags changed. cursorMoved() follows.
    void gameChanged();
    void cursorMoved();
    /// cycleBranch() changed nextMove().
    void branchChanged();
    /// The revision, the saved revision or the path changed.
    void stateChanged();

private:
    struct Place {
        std::size_t game = 0;
        NodeId cursor = NodeId::Root;
    };
    /// One step of undo. Applying it swaps `others` with the `count` games at `first`, so applying it again
    /// undoes it.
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
    /// Which child of the cursor nextMove() gives.
    std::size_t branch_ = 0;
    std::deque<Edit> edits_;
    /// How many of edits_ are in effect. The rest can be redone.
    std::size_t applied_ = 0;
    std::uint64_t revisionCount_ = 0;
    /// The revision when everything has been undone.
    Revision baseRevision_{};
    Revision savedRevision_{};
};

} // namespace adoube
