#include "drawing/diagram.h"
#include "shown_board.h"
#include "support/test_runner.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QSvgRenderer>

namespace adoube::test {

class DiagramTest : public QObject {
    Q_OBJECT

    using enum Square;

    static BoardScene busyScene() {
        return {boardPiecesOf(Board::standard()),
                Bitboard(E2) | E4,
                E8,
                {{G1, F3}, {D5, D5, ShapeColor::Red}},
                {{E7, E5}}};
    }

    static void paintOn(QPaintDevice& device, BoardSide bottom = BoardSide::South) {
        QPainter painter(&device);
        paintDiagram(painter, QRectF(0, 0, device.width(), device.height()), busyScene(), bottom, {},
                     chessPiecePainter({}));
    }

    /// The share of pixels that differ plainly, rather than by smoothing.
    static qreal difference(const QImage& a, const QImage& b) {
        int differing = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                differing += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 20 ? 1 : 0;
        }
        return static_cast<qreal>(differing) / (a.width() * a.height());
    }

private slots:
    void looksLikeTheWidget() {
        ShownBoard board;
        board.view.setScene(busyScene());
        for (const BoardSide bottom : firstValuesOf<BoardSide, 4>()) {
            board.view.setOrientation(bottom);
            QImage image(board.view.size(), QImage::Format_RGB32);
            paintOn(image, bottom);
            QVERIFY(difference(image, board.view.grab().toImage()) < 0.002);
        }
    }

    void writesSvgAsVectors() {
        QBuffer file;
        QSvgGenerator generator;
        generator.setOutputDevice(&file);
        generator.setSize({400, 400});
        generator.setViewBox(QRect(0, 0, 400, 400));
        paintOn(generator);
        QVERIFY(!file.data().contains("<image"));

        QImage direct(400, 400, QImage::Format_RGB32);
        paintOn(direct);
        QImage readBack(400, 400, QImage::Format_RGB32);
        readBack.fill(Qt::white);
        QPainter painter(&readBack);
        QSvgRenderer(file.data()).render(&painter);
        QVERIFY(difference(direct, readBack) < 0.002);
    }

    void writesPdfAsVectors() {
        QBuffer file;
        if (!file.open(QIODevice::WriteOnly))
            qFatal("The file cannot be opened");
        QPdfWriter writer(&file);
        paintOn(writer);
        QVERIFY(file.data().startsWith("%PDF"));
        QVERIFY(!file.data().contains("/Subtype /Image"));
    }
};

ADOUBE_TEST(DiagramTest)

} // namespace adoube::test

#include "diagram_test.moc"
