#include "panels/play/law_notices.h"

#include "text/law_words.h"

namespace adoube {

LawNotices::LawNotices(Workspace& workspace, NoticeBar& bar) : bar_(bar) {
    connect(&workspace, &Workspace::playStarted, this, [this, &workspace] { watch(workspace.playedGame()); });
    connect(&workspace.document(), &Document::gameSelected, this,
            [this] { bar_.withdraw(Notice::Topic::Law); });
}

void LawNotices::watch(const LiveGame* play) {
    connect(play, &LiveGame::changed, this, [this, play] {
        QString now = play->touched() ? LawWords::duty(*play->touched()) : QString();
        if (play->isAdjusting())
            now = tr("J'adoube: you may touch one man without having to move him.");
        if (std::exchange(standing_, now) == now && !play->outcome())
            return;
        bar_.withdraw(Notice::Topic::Law);
        if (!now.isEmpty())
            post(now);
    });
    connect(play, &LiveGame::pieceAdjusted, this, [this] {
        bar_.post({.text = tr("The man is adjusted. The next that you touch must move."),
                   .topic = Notice::Topic::Reading});
    });
    connect(play, &LiveGame::jadoubeTooLate, this,
            [this] { post(tr("Too late: j'adoube is said before the touch.") + ' ' + standing_); });
    connect(play, &LiveGame::mateDemanded, this, [this](Color by) {
        post(by == Color::White ? tr("White demands mate within fifty moves, or the game is drawn.")
                                : tr("Black demands mate within fifty moves, or the game is drawn."));
    });
}

void LawNotices::post(const QString& text) {
    bar_.post({.text = text, .topic = Notice::Topic::Law});
}

} // namespace adoube
