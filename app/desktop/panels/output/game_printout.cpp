#include "panels/output/game_printout.h"

#include "board/diagram.h"
#include "board/geometry.h"
#include "board/square_names.h"
#include "panels/output/pagination.h"
#include "panels/output/type_style.h"
#include "scenes/chess_pieces.h"
#include "text/game_labels.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace adoube {
namespace {

constexpr qreal columnGap = 240;
constexpr qreal narrowestColumn = 1900;
constexpr qreal captionGap = 125; ///< holds the letters of the files

/// Lays a book out on paper of one size, and paints its pages.
class Compositor {
public:
    /// `printable` is what the device can reach, and `unreachable` the strip of paper beside that.
    Compositor(const GamePrintout& book, QSizeF printable, qreal unreachable)
        : book_(book), manuscript_(manuscriptOf(book.game, book.notation)) {
        const qreal margin =
            std::max(0.0, 0.08 * std::min(printable.width(), printable.height()) - unreachable);
        const qreal forFolio = 200;
        area_ = QRectF({}, printable).adjusted(margin, margin + forFolio / 2, -margin, -margin - forFolio);
        const bool hasMoves = book.game.next(NodeId::Root).has_value();
        const int columns = hasMoves && area_.width() >= 2 * narrowestColumn + columnGap ? 2 : 1;
        columnWidth_ = (area_.width() - (columns - 1) * columnGap) / columns;
        diagramSide_ = std::min({0.85 * columnWidth_, 0.5 * area_.height(), hasMoves ? 1600.0 : 3200.0});

        for (const Passage& passage : manuscript_.heading) {
            heading_.push_back(setInType(passage, area_.width()));
            headingHeight_ += spaceAbove(passage);
            heading_.back()->setPosition({0, headingHeight_});
            headingHeight_ += heading_.back()->lineCount() * leadingOf(passage);
        }
        headingHeight_ += 2 * ruleGap;
        for (const Passage& passage : manuscript_.body)
            cutIntoSlugs(passage);
        pages_ = paginate(slugs_, {columns, area_.height() - headingHeight_, area_.height()});
    }

    int pageCount() const { return static_cast<int>(pages_.size()); }

    /// The first is number 1.
    void paintPage(QPainter& painter, int number) const {
        painter.setPen(Qt::black);
        if (number == 1) {
            for (const auto& layout : heading_)
                layout->draw(&painter, area_.topLeft());
        }
        const qreal top = area_.top() + (number == 1 ? headingHeight_ : 0);
        for (const SlugPlace& place : pages_[static_cast<std::size_t>(number - 1)])
            paintSlug(painter, contents_[place.slug],
                      {area_.left() + place.column * (columnWidth_ + columnGap), top + place.top});
        paintMargins(painter, number, top - ruleGap);
    }

private:
    static constexpr qreal ruleGap = 130;

    struct SlugContent {
        const Passage* passage;
        std::shared_ptr<QTextLayout> layout;
        int firstLine;
        int lineCount;
    };

    void cutIntoSlugs(const Passage& passage) {
        const std::shared_ptr<QTextLayout> layout = setInType(passage, columnWidth_);
        const int lines = layout->lineCount();
        if (passage.kind == Passage::Kind::Diagram) {
            const qreal below = 45;
            slugs_.push_back(
                {diagramSide_ + captionGap + lines * leadingOf(passage) + below, spaceAbove(passage), true});
            contents_.push_back({&passage, layout, 0, lines});
            return;
        }
        // Neither the first line of a paragraph nor the last is left alone in a column.
        for (int first = 0; first < lines;) {
            const int left = lines - first;
            const int usual = first == 0 || left == 2 ? 2 : 1;
            const int count = left - usual < 2 ? left : usual;
            slugs_.push_back({count * leadingOf(passage), first == 0 ? spaceAbove(passage) : 0});
            contents_.push_back({&passage, layout, first, count});
            first += count;
        }
    }

    void paintSlug(QPainter& painter, const SlugContent& content, QPointF corner) const {
        const Passage& passage = *content.passage;
        if (passage.kind == Passage::Kind::Diagram) {
            const QRectF board(corner.x() + (columnWidth_ - diagramSide_) / 2, corner.y(), diagramSide_,
                               diagramSide_);
            paintBoard(painter, board, passage.scene);
            corner.ry() += diagramSide_ + captionGap;
        }
        corner.ry() -= content.firstLine * leadingOf(passage);
        for (int line = 0; line < content.lineCount; ++line)
            content.layout->lineAt(content.firstLine + line).draw(&painter, corner);
    }

    /// With the coordinates outside: on squares so small they would be specks.
    void paintBoard(QPainter& painter, const QRectF& board, const BoardScene& scene) const {
        BoardStyle bare = book_.style;
        bare.coordinates = false;
        paintDiagram(painter, board, scene, book_.bottom, bare, chessPiecePainter(bare.pieceFolder));
        painter.setPen(QPen(Qt::black, 6, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(board);
        if (!book_.style.coordinates)
            return;
        constexpr qreal band = 105;
        const BoardGeometry geometry{board, book_.bottom};
        const SquareNames names{descriptiveStyleOf(book_.notation), book_.bottom};
        const QTextOption centred(Qt::AlignCenter);
        painter.setFont(coordinateFont());
        for (const File file : allFiles) {
            const QRectF square = geometry.rectOf(squareAt(file, Rank::First));
            painter.drawText({square.left(), board.bottom(), square.width(), band}, names.label(file),
                             centred);
        }
        for (const Rank rank : allRanks) {
            const QRectF square = geometry.rectOf(squareAt(File::A, rank));
            painter.drawText({board.left() - band, square.top(), band, square.height()}, names.label(rank),
                             centred);
        }
    }

    void paintMargins(QPainter& painter, int number, qreal ruleLevel) const {
        painter.setPen(QPen(Qt::black, 4));
        painter.drawLine(QPointF(area_.left(), ruleLevel), QPointF(area_.right(), ruleLevel));
        QFont font = marginFont();
        painter.setFont(font);
        painter.drawText(QRectF(area_.left(), area_.bottom(), area_.width(), 200), QLocale().toString(number),
                         QTextOption(Qt::AlignHCenter | Qt::AlignBottom));
        if (number == 1)
            return;
        font.setItalic(true);
        painter.setFont(font);
        const QString title =
            QFontMetricsF(font).elidedText(manuscript_.heading.front().text, Qt::ElideRight, area_.width());
        painter.drawText(QRectF(area_.left(), ruleLevel - 160, area_.width(), 140), title,
                         QTextOption(Qt::AlignCenter));
    }

    const GamePrintout& book_;
    PrintContent manuscript_;
    QRectF area_;
    qreal columnWidth_ = 0;
    qreal diagramSide_ = 0;
    qreal headingHeight_ = 0;
    std::vector<std::unique_ptr<QTextLayout>> heading_;
    std::vector<Slug> slugs_;
    std::vector<SlugContent> contents_; ///< one for each slug
    std::vector<PagePlan> pages_;
};

} // namespace

bool GamePrintout::print(QPagedPaintDevice& device, const QPageRanges& ranges) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    constexpr qreal unitsPerPoint = bookUnitsPerInch / 72;
    const QRectF printable = device.pageLayout().paintRect(QPageLayout::Point);
    const Compositor compositor(*this, printable.size() * unitsPerPoint, printable.left() * unitsPerPoint);
    painter.scale(device.logicalDpiX() / bookUnitsPerInch, device.logicalDpiY() / bookUnitsPerInch);
    bool first = true;
    for (int number = 1; number <= compositor.pageCount(); ++number) {
        if (!ranges.isEmpty() && !ranges.contains(number))
            continue;
        if (!std::exchange(first, false) && !device.newPage())
            return false;
        compositor.paintPage(painter, number);
    }
    return painter.end();
}

QByteArray GamePrintout::toPdf(const QPageLayout& paper, const QPageRanges& ranges) const {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(GameLabels::title(game.tags()));
    pdf.setCreator("Adoube");
    pdf.setPageLayout(paper);
    print(pdf, ranges);
    return bytes.data();
}

QPageLayout usualPaper() {
    const QLocale::Territory here = QLocale::system().territory();
    const bool letter = here == QLocale::UnitedStates || here == QLocale::Canada || here == QLocale::Mexico;
    return {QPageSize(letter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait, {}};
}

} // namespace adoube
