#pragma once

#include "controllers/workspace.h"
#include "shell/actions.h"

#include <QFrame>

class QLabel;

namespace adoube {

class MovesView;

/// A game's heading and moves, with the buttons that step through it and, in play, those that conduct it.
class MovesCard : public QFrame {
    Q_OBJECT

public:
    MovesCard(Workspace& workspace, const Actions& actions);

    MovesView& moves() const { return *moves_; }

private:
    QWidget* buildPlayButtons(const Actions& actions);
    QLayout* buildStepButtons(const Actions& actions);
    void refresh();
    QString statusOf(const Play& play) const;

    Workspace& workspace_;
    QLabel* title_;
    QLabel* occasion_;
    QLabel* odds_;
    MovesView* moves_;
    QWidget* playButtons_;
    QWidget* autoplayButton_ = nullptr;
};

} // namespace adoube
