#pragma once

#include "actions/actions.h"
#include "settings/settings.h"
#include "workspace/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace adoube {

class MovesView;
class OpenScore;

/// A game's heading and moves, with the buttons that step through it and, in play, those that conduct it.
class MovesCard : public QFrame {
    Q_OBJECT

public:
    MovesCard(Workspace& workspace, OpenScore& score, const Actions& actions, const Settings& settings);

    MovesView& moves() const { return *moves_; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    static QWidget* buildPlayButtons(const Actions& actions);
    static QWidget* buildLawButtons(const Actions& actions);
    QLayout* buildStepButtons(const Actions& actions);
    void refresh();
    void showTitle();
    void showLaws();
    void showOpening();
    QString statusOf(const LiveGame& play) const;

    Workspace& workspace_;
    QLabel* title_;
    QLabel* occasion_;
    QLabel* odds_;
    QLabel* laws_;
    QLabel* opening_;
    QPushButton* bookText_;
    MovesView* moves_;
    QWidget* printed_;
    QWidget* playButtons_;
    QWidget* lawButtons_;
    QWidget* autoplayButton_ = nullptr;
};

} // namespace adoube
