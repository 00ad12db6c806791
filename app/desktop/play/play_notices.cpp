#include "play/play_notices.h"

#include "page/words.h"

namespace adoube {

PlayNotices::PlayNotices(Workspace& workspace, NoticeBar& bar, const Actions& actions)
    : bar_(bar), actions_(actions) {
    connect(&workspace, &Workspace::playStarted, this, [this, &workspace] { watch(workspace.play()); });
    connect(&workspace.analysis(), &Analysis::engineReplaced, this, &PlayNotices::showEngineFault);
    connect(&workspace.document(), &Document::gameSelected, this, [this] {
        using enum Notice::Topic;
        for (const Notice::Topic topic : {DrawOffer, Pause, Resignation, Reading, Outcome})
            bar_.withdraw(topic);
    });
}

void PlayNotices::watch(Play* play) {
    connect(play, &Play::changed, this, [this, play] { showState(play); });
    connect(play, &Play::finished, this, [this, play] { showOutcome(*play->outcome()); });
    connect(play, &Play::engineReplaced, this, &PlayNotices::showEngineFault);
    connect(play, &Play::drawDeclined, this,
            [this] { bar_.post({.text = tr("The draw is declined."), .topic = Notice::Topic::Reading}); });
    connect(play, &Play::timeRanLow, this, [this](Color color) {
        emit timeRanLow(color == Color::White ? tr("White is short of time.")
                                              : tr("Black is short of time."));
    });
}

void PlayNotices::showState(Play* play) {
    bar_.withdraw(Notice::Topic::Reading);
    if (play->isPaused())
        bar_.post({tr("The game is paused."),
                   Notice::Tone::News,
                   {{tr("Go on"), [play] { play->setPaused(false); }}},
                   Notice::Topic::Pause});
    else
        bar_.withdraw(Notice::Topic::Pause);

    if (std::exchange(shownOffer_, play->drawOffer()) == play->drawOffer())
        return;
    bar_.withdraw(Notice::Topic::DrawOffer);
    if (shownOffer_) {
        bar_.post({shownOffer_ == Color::White ? tr("White offers a draw.") : tr("Black offers a draw."),
                   Notice::Tone::News,
                   {{tr("Accept"), [play] { play->acceptDraw(); }},
                    {tr("Decline"), [play] { play->declineDraw(); }}},
                   Notice::Topic::DrawOffer});
    }
}

void PlayNotices::showOutcome(const Outcome& outcome) {
    const auto stepFor = [this](Command command) {
        QAction* action = actions_[command];
        return Notice::Step{action->iconText(), [action] { action->trigger(); }};
    };
    bar_.withdraw(Notice::Topic::Resignation);
    bar_.post({Words::outcome(outcome),
               Notice::Tone::News,
               {stepFor(Command::Rematch), stepFor(Command::NewGame)},
               Notice::Topic::Outcome});
}

void PlayNotices::showEngineFault(const QString& engineName, EngineFault fault) {
    bar_.post({Words::engineFault(engineName, fault), Notice::Tone::Problem});
}

} // namespace adoube
