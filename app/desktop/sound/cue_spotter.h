#pragma once

#include "sound/cue.h"
#include "workspace/workspace.h"

namespace adoube {

/// Watches a workspace, which owns it, for what deserves a sound: a move made or stepped over, the end of a
/// game, and a person's time running low.
class CueSpotter : public QObject {
    Q_OBJECT

public:
    explicit CueSpotter(Workspace& workspace);

signals:
    void spotted(adoube::Cue cue);

private:
    void watchPlay();
    void noteCursor();
    void remember();

    Workspace& workspace_;
    NodeId cursor_ = NodeId::Root;
    NodeId end_ = NodeId::Root;
    Document::Revision revision_{};
    Document::Revision newestRevision_{};
};

} // namespace adoube
