#pragma once

#include "actions/actions.h"
#include "widgets/notice_bar.h"
#include "workspace/workspace.h"

namespace adoube {

/// Posts what happens in a game besides its moves: offers, pauses, engine faults and the result.
class PlayNotices : public QObject {
    Q_OBJECT

public:
    PlayNotices(Workspace& workspace, NoticeBar& bar, const Actions& actions);

signals:
    void timeRanLow(const QString& warning);

private:
    void watch(PlayActivity* activity);
    void watch(FallbackEngine& engine);
    void showState(LiveGame* play);
    void showOutcome(const Outcome& outcome, const std::optional<LadderResult>& ladder);
    static QString ladderNews(const LadderResult& result);
    void showEngineFault(const QString& engineName, EngineFault fault,
                         std::function<void()> restart = nullptr);

    NoticeBar& bar_;
    const Actions& actions_;
    std::optional<Color> shownOffer_;
    const FallbackEngine* shownAsStarting_ = nullptr;
};

} // namespace adoube
