#pragma once

#include "rules/piece.h"

#include <QList>
#include <QPixmap>
#include <QString>

#include <memory>
#include <optional>

namespace adoube {

/// The drawings of the twelve men. Copies share them and their cache, so all belong to one thread.
class PieceSet {
public:
    /// Our own set.
    PieceSet();

    /// From twelve SVG files named as Lichess (wK.svg) or XBoard (WhiteKing.svg) names them, in any case.
    static std::optional<PieceSet> load(const QString& folder);
    /// Our own set if the name is empty or the folder holds none.
    static PieceSet loadOrDefault(const QString& folder);

    QPixmap pixmap(Piece piece, int logicalSize, qreal devicePixelRatio) const;
    /// As vectors.
    void paint(QPainter& painter, Piece piece, const QRectF& rect) const;

private:
    struct Drawings;

    explicit PieceSet(std::shared_ptr<Drawings> drawings);

    std::shared_ptr<Drawings> drawings_;
};

struct InstalledPieceSet {
    QString name;
    QString folder;
};

/// The sets of other chess programs that are complete and that we can draw. Reads them all to find out.
QList<InstalledPieceSet> installedPieceSets();

} // namespace adoube
