#pragma once

#include "workspace/workspace.h"
#include "widgets/notice_bar.h"
#include "panels/play/career_keeper.h"
#include "actions/actions.h"

namespace adoube {

/// Posts what happens in a game besides its moves: offers, pauses, engine faults and the result.
class PlayNotices : public QObject {
    Q_OBJECT

public:
    PlayNotices(Workspace& workspace, NoticeBar& bar, const Actions& actions, const CareerKeeper& career);

signals:
    void timeRanLow(const QString& warning);

private:
    void watch(LiveGame* play);
    void watch(FallbackEngine& engine);
    void showState(LiveGame* play);
    void showOutcome(const Outcome& outcome);
    void showEngineFault(const QString& engineName, EngineFault fault,
                         std::function<void()> restart = nullptr);

    NoticeBar& bar_;
    const Actions& actions_;
    const CareerKeeper& career_;
    std::optional<Color> shownOffer_;
    const FallbackEngine* shownAsStarting_ = nullptr;
};

} // namespace adoube
