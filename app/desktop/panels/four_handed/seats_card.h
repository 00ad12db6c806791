#pragma once

#include "workspace/four_handed_session.h"

#include <QFrame>

class QLabel;

namespace adoube {

/// Shows the two teams side by side: each army's king, its player and its state, and the team's stakes. The
/// army to move is framed.
class SeatsCard : public QFrame {
    Q_OBJECT

public:
    explicit SeatsCard(const FourHandedSession& session);

private:
    struct Seat {
        QFrame* frame = nullptr;
        QLabel* detail = nullptr;
    };

    QWidget* makeSeat(chaturanga::Army army);
    void refresh();
    QString detailOf(chaturanga::Army army) const;

    const FourHandedSession& session_;
    chaturanga::ByTeam<QLabel*> teams_;
    chaturanga::ByArmy<Seat> seats_;
};

} // namespace adoube
