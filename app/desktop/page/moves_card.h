#pragma once

#include "controllers/workspace.h"
#include "settings/settings.h"
#include "shell/actions.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace adoube {

class ImportView;
class MovesView;

/// A game's heading and moves, with the buttons that step through it and, in play, those that conduct it.
class MovesCard : public QFrame {
    Q_OBJECT

public:
    MovesCard(Workspace& workspace, const Actions& actions, const Settings& settings);

    MovesView& moves() const { return *moves_; }
    /// Turns to the text of a game from an old book, at its next doubt.
    void showNextDoubt();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildPlayButtons(const Actions& actions);
    QLayout* buildStepButtons(const Actions& actions);
    void refresh();
    void showOpening();
    QString statusOf(const Play& play) const;

    Workspace& workspace_;
    QLabel* title_;
    QLabel* occasion_;
    QLabel* odds_;
    QLabel* opening_;
    QPushButton* bookText_;
    MovesView* moves_;
    ImportView* import_;
    QWidget* playButtons_;
    QWidget* autoplayButton_ = nullptr;
};

} // namespace adoube
