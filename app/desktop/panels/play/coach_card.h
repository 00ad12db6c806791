#pragma once

#include "workspace/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace adoube {

/// Shows what the coach says after a blunder, and the clue that comes before a hint's move. It is hidden
/// while there is neither. SidePane owns it.
class CoachCard : public QFrame {
    Q_OBJECT

public:
    explicit CoachCard(Workspace& workspace);

signals:
    /// Emitted with each new text, for a screen reader to speak.
    void said(const QString& text);
    /// The user wants to see these moves played from that node.
    void lineWanted(adoube::NodeId from, const std::vector<adoube::Move>& moves);

private:
    void refresh();
    static QString wordsOf(const Coach& coach);
    Coach& coach() const { return *workspace_.playActivity()->coach(); }

    Workspace& workspace_;
    QLabel* heading_;
    QLabel* text_;
    QWidget* buttons_;
    QPushButton* retry_;
    QPushButton* reveal_;
    QPushButton* showWhy_;
};

} // namespace adoube
