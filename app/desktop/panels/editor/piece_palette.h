#pragma once

#include "board/board_style.h"
#include "board/piece_set.h"

#include <QPointer>
#include <QWidget>

class QButtonGroup;

namespace adoube {

/// The twelve men, a pointer and an eraser. One is chosen; a man can also be dragged out.
class PiecePalette : public QWidget {
    Q_OBJECT

public:
    explicit PiecePalette(const BoardStyle& style);

    /// Nothing while the pointer or the eraser is chosen.
    std::optional<Piece> chosenMan() const;
    bool isErasing() const;
    /// How large a man is while he is carried.
    void setCarriedSize(int side) { carriedSize_ = side; }

signals:
    void pieceDropped(adoube::Piece man, QPoint globalPoint);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void carry(Piece man, QPoint globalPoint);

    PieceSet pieces_;
    QButtonGroup* tiles_;
    QPointer<QWidget> carried_;
    int carriedSize_ = 48;
};

} // namespace adoube
