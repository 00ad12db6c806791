#pragma once

#include "actions/actions.h"
#include "settings/settings.h"
#include "workspace/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace adoube {

/// The card over the board that says who has won the game just played and why, and offers what to do next. It
/// shows itself when the game ends, and hides when the user goes to another move. GamePage owns and places
/// it.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    ResultCard(Workspace& workspace, const Actions& actions, const Settings& settings, QWidget* parent);

signals:
    /// Emitted when the card has appeared, with its text for a screen reader.
    void appeared(const QString& text);

private:
    void showResult(PlayActivity& activity);
    static QString headlineOf(const LiveGame& game);
    static QString reasonOf(const LiveGame& game);
    static QString ladderNews(const LadderResult& result);
    /// Returns the text of the button that starts the suggested game.
    static QString labelOf(const Challenge& next, const LiveGame& played);

    const Actions& actions_;
    const Settings& settings_;
    /// A picture of the winner's king, or of both kings after a draw.
    QLabel* kings_;
    QLabel* headline_;
    QLabel* reason_;
    QLabel* ladderNews_;
    QPushButton* review_;
    QPushButton* rematch_;
    QPushButton* next_;
    Command nextCommand_ = Command::NewGame;
};

} // namespace adoube
