#pragma once

#include "board/board_view.h"
#include "chaturanga/armies.h"

namespace adoube {

/// A BoardView for four-handed chaturanga, with a plate along each army's edge that gives its name and
/// colour. The plate of the army to move is lit.
class FourHandedBoard : public QWidget {
    Q_OBJECT

public:
    explicit FourHandedBoard(QWidget* parent);

    BoardView& view() const { return *view_; }

    /// None lights no plate.
    void setTurn(std::optional<chaturanga::Army> turn);

    /// Turns the board so that this army sits at the bottom.
    void face(chaturanga::Army army);
    chaturanga::Army bottomArmy() const { return bottom_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int plateHeight() const { return std::clamp(width() / 26, 18, 30); }

    BoardView* view_;
    std::optional<chaturanga::Army> turn_;
    chaturanga::Army bottom_ = chaturanga::Army::Green;
};

} // namespace adoube
