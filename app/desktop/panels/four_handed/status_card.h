#pragma once

#include "workspace/four_handed_session.h"

#include <QFrame>

class QLabel;

namespace adoube {

/// Says whose turn it is in a four-handed game and what the die shows, or who has won. It also explains the
/// rules that the last round has brought into play, and shows the annotations of the turn on the board.
class StatusCard : public QFrame {
    Q_OBJECT

public:
    explicit StatusCard(const FourHandedSession& session);

    /// All that the card says, for a screen reader.
    QString text() const;

private:
    void refresh();
    QString headline() const;
    QString advice() const;
    QString explanation() const;

    /// The throw for the position that is shown, if the game has a die and goes on from there.
    std::optional<chaturanga::Throw> shownThrow() const;

    const FourHandedSession& session_;
    QLabel* die_;
    QLabel* headline_;
    QLabel* advice_;
    QLabel* explanation_;
};

} // namespace adoube
