#include "panels/output/diagram_files.h"

#include "board/diagram.h"
#include "scenes/chess_pieces.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QSvgGenerator>

namespace adoube {

QImage Diagram::toImage() const {
    constexpr int side = 1024;
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    paintDiagram(painter, image.rect(), scene, bottom, style, chessPiecePainter(style.pieceFolder));
    painter.end();
    return image;
}

QByteArray Diagram::toPng() const {
    QBuffer bytes;
    toImage().save(&bytes, "PNG");
    return bytes.data();
}

QByteArray Diagram::toSvg() const {
    const QRect area(0, 0, 384, 384);
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(96);
    svg.setSize(area.size());
    svg.setViewBox(area);
    svg.setTitle(QCoreApplication::translate("Diagram", "Chess diagram"));
    svg.setDescription(QCoreApplication::translate("Diagram", "Drawn by Adoube"));
    QPainter painter(&svg);
    paintDiagram(painter, area, scene, bottom, style, chessPiecePainter(style.pieceFolder));
    painter.end();
    return bytes.data();
}

} // namespace adoube
