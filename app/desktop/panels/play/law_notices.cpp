#include "panels/play/law_notices.h"

#include "text/law_words.h"

namespace adoube {

LawNotices::LawNotices(Workspace& workspace, NoticeBar& bar) : bar_(bar) {
    connect(&workspace, &Workspace::playStarted, this, [this, &workspace] { watch(workspace.playedGame()); });
    connect(&workspace.document(), &Document::gameSelected, this,
            [this] { bar_.withdraw(Notice::Topic::Law); });
}

void LawNotices::watch(const LiveGame* liveGame) {
    connect(liveGame, &LiveGame::changed, this, [this, liveGame] {
        QString now = liveGame->touched() ? LawWords::duty(*liveGame->touched()) : QString();
        if (liveGame->isAdjusting())
            now = tr("J'adoube: you may touch one piece without having to move it.");
        if (std::exchange(touchMessage_, now) == now && !liveGame->outcome())
            return;
        bar_.withdraw(Notice::Topic::Law);
        if (!now.isEmpty())
            post(now);
    });
    connect(liveGame, &LiveGame::pieceAdjusted, this, [this] {
        bar_.post({.text = tr("The piece is adjusted. The next one that you touch must move."),
                   .topic = Notice::Topic::Reading});
    });
    connect(liveGame, &LiveGame::jadoubeTooLate, this,
            [this] { post(tr("Too late: say j'adoube before you touch a piece.") + ' ' + touchMessage_); });
    connect(liveGame, &LiveGame::mateDemanded, this, [this](Color by) {
        post(by == Color::White ? tr("White demands mate within fifty moves, or the game is drawn.")
                                : tr("Black demands mate within fifty moves, or the game is drawn."));
    });
}

void LawNotices::post(const QString& text) {
    bar_.post({.text = text, .topic = Notice::Topic::Law});
}

} // namespace adoube
