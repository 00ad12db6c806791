#pragma once

#include "actions/actions.h"
#include "widgets/notice_bar.h"
#include "workspace/workspace.h"

namespace adoube {

/// Posts notices about draw offers and pauses in a game in play. It also reports when any of the
/// workspace's engines is slow to start or fails. GamePage owns it.
class PlayNotices : public QObject {
    Q_OBJECT

public:
    PlayNotices(Workspace& workspace, NoticeBar& bar, const Actions& actions);

signals:
    /// Emitted with a sentence for a screen reader when a player becomes short of time.
    void timeRanLow(const QString& warning);

private:
    void watch(PlayActivity* activity);
    void watch(FallbackEngine& engine);
    void showState(LiveGame* liveGame);

    /// Reports that the built-in engine has replaced one that failed. `restart`, if given, is offered as a
    /// button, unless the engine cannot play such a game at all.
    void showEngineFault(const QString& engineName, EngineFault fault,
                         std::function<void()> restart = nullptr);

    NoticeBar& bar_;
    const Actions& actions_;
    /// The colour whose draw offer is being shown, if any.
    std::optional<Color> shownOffer_;
    /// The engine that a notice says is starting, or null.
    const FallbackEngine* shownAsStarting_ = nullptr;
};

} // namespace adoube
