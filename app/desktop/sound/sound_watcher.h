#pragma once

#include "sound/sound_event.h"
#include "workspace/workspace.h"

namespace adoube {

/// Watches a workspace for events that have a sound: a move that is played or stepped forwards over, the end
/// of a game, and a human player's time running low. It plays nothing itself. The workspace owns it.
class SoundWatcher : public QObject {
    Q_OBJECT

public:
    explicit SoundWatcher(Workspace& workspace);

signals:
    /// Emitted when the sound for `sound` should be played.
    void soundWanted(adoube::SoundEvent sound);

private:
    void watchLiveGame();
    void onCursorMoved();
    /// Stores the document's state in the members below, for the next change to be compared with.
    void rememberState();

    Workspace& workspace_;
    NodeId cursor_ = NodeId::Root;
    /// The last node of the main line.
    NodeId end_ = NodeId::Root;
    Document::Revision revision_{};
    /// The highest revision seen so far. A change to a revision that is no higher is an undo or a redo.
    Document::Revision newestRevision_{};
};

} // namespace adoube
