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

/// All lengths in this file are in tenths of a point.
constexpr qreal columnGap = 240;
constexpr qreal narrowestColumn = 1900;
/// The gap between a diagram and its caption, which holds the labels of the files.
constexpr qreal captionGap = 125;

/// Lays a game out on paper of one size, and paints its pages.
class PageComposer {
public:
    /// `printable` is the size of the area that the device can print on, and `unprintable` the width of the
    /// strip of paper to its left.
    PageComposer(const GamePrintout& printout, QSizeF printable, qreal unprintable)
        : printout_(printout), content_(printContentOf(printout.game, printout.notation)) {
        const qreal margin =
            std::max(0.0, 0.08 * std::min(printable.width(), printable.height()) - unprintable);
        const qreal pageNumberSpace = 200;
        area_ = QRectF({}, printable)
                    .adjusted(margin, margin + pageNumberSpace / 2, -margin, -margin - pageNumberSpace);
        const bool hasMoves = printout.game.next(NodeId::Root).has_value();
        const int columns = hasMoves && area_.width() >= 2 * narrowestColumn + columnGap ? 2 : 1;
        columnWidth_ = (area_.width() - (columns - 1) * columnGap) / columns;
        diagramSide_ = std::min({0.85 * columnWidth_, 0.5 * area_.height(), hasMoves ? 1600.0 : 3200.0});

        for (const PrintItem& item : content_.heading) {
            heading_.push_back(layOutText(item, area_.width()));
            headingHeight_ += spaceAbove(item);
            heading_.back()->setPosition({0, headingHeight_});
            headingHeight_ += heading_.back()->lineCount() * lineSpacingOf(item);
        }
        headingHeight_ += 2 * ruleGap;
        for (const PrintItem& item : content_.body)
            cutIntoBlocks(item);
        pages_ = paginate(blocks_, {columns, area_.height() - headingHeight_, area_.height()});
    }

    int pageCount() const { return static_cast<int>(pages_.size()); }

    /// Pages are numbered from 1.
    void paintPage(QPainter& painter, int number) const {
        painter.setPen(Qt::black);
        if (number == 1) {
            for (const auto& layout : heading_)
                layout->draw(&painter, area_.topLeft());
        }
        const qreal top = area_.top() + (number == 1 ? headingHeight_ : 0);
        for (const BlockPlacement& place : pages_[static_cast<std::size_t>(number - 1)])
            paintBlock(painter, blockContents_[place.block],
                       {area_.left() + place.column * (columnWidth_ + columnGap), top + place.top});
        paintMargins(painter, number, top - ruleGap);
    }

private:
    static constexpr qreal ruleGap = 130;

    /// What a PrintBlock shows: some lines of a paragraph, or a diagram with its caption.
    struct BlockContent {
        const PrintItem* item;
        std::shared_ptr<QTextLayout> layout;
        int firstLine;
        int lineCount;
    };

    void cutIntoBlocks(const PrintItem& item) {
        const std::shared_ptr<QTextLayout> layout = layOutText(item, columnWidth_);
        const int lines = layout->lineCount();
        if (item.kind == PrintItem::Kind::Diagram) {
            const qreal below = 45;
            blocks_.push_back(
                {diagramSide_ + captionGap + lines * lineSpacingOf(item) + below, spaceAbove(item), true});
            blockContents_.push_back({&item, layout, 0, lines});
            return;
        }
        // Neither the first line of a paragraph nor the last is left alone in a column.
        for (int first = 0; first < lines;) {
            const int left = lines - first;
            const int usual = first == 0 || left == 2 ? 2 : 1;
            const int count = left - usual < 2 ? left : usual;
            blocks_.push_back({count * lineSpacingOf(item), first == 0 ? spaceAbove(item) : 0});
            blockContents_.push_back({&item, layout, first, count});
            first += count;
        }
    }

    void paintBlock(QPainter& painter, const BlockContent& content, QPointF corner) const {
        const PrintItem& item = *content.item;
        if (item.kind == PrintItem::Kind::Diagram) {
            const QRectF board(corner.x() + (columnWidth_ - diagramSide_) / 2, corner.y(), diagramSide_,
                               diagramSide_);
            paintBoard(painter, board, item.scene);
            corner.ry() += diagramSide_ + captionGap;
        }
        corner.ry() -= content.firstLine * lineSpacingOf(item);
        for (int line = 0; line < content.lineCount; ++line)
            content.layout->lineAt(content.firstLine + line).draw(&painter, corner);
    }

    /// Paints a diagram with its coordinates outside the board, since inside such small squares they could
    /// not be read.
    void paintBoard(QPainter& painter, const QRectF& board, const BoardScene& scene) const {
        BoardStyle bare = printout_.style;
        bare.coordinates = false;
        paintDiagram(painter, board, scene, printout_.bottom, bare, chessPiecePainter(bare.pieceFolder));
        painter.setPen(QPen(Qt::black, 6, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(board);
        if (!printout_.style.coordinates)
            return;
        constexpr qreal band = 105;
        const BoardGeometry geometry{board, printout_.bottom};
        const SquareNames names{descriptiveStyleOf(printout_.notation), printout_.bottom};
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
            QFontMetricsF(font).elidedText(content_.heading.front().text, Qt::ElideRight, area_.width());
        painter.drawText(QRectF(area_.left(), ruleLevel - 160, area_.width(), 140), title,
                         QTextOption(Qt::AlignCenter));
    }

    const GamePrintout& printout_;
    PrintContent content_;
    QRectF area_;
    qreal columnWidth_ = 0;
    qreal diagramSide_ = 0;
    qreal headingHeight_ = 0;
    std::vector<std::unique_ptr<QTextLayout>> heading_;
    std::vector<PrintBlock> blocks_;
    /// It has one entry for each of `blocks_`.
    std::vector<BlockContent> blockContents_;
    std::vector<PagePlan> pages_;
};

} // namespace

bool GamePrintout::print(QPagedPaintDevice& device, const QPageRanges& ranges) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    constexpr qreal unitsPerPoint = printUnitsPerInch / 72;
    const QRectF printable = device.pageLayout().paintRect(QPageLayout::Point);
    const PageComposer composer(*this, printable.size() * unitsPerPoint, printable.left() * unitsPerPoint);
    painter.scale(device.logicalDpiX() / printUnitsPerInch, device.logicalDpiY() / printUnitsPerInch);
    bool first = true;
    for (int number = 1; number <= composer.pageCount(); ++number) {
        if (!ranges.isEmpty() && !ranges.contains(number))
            continue;
        if (!std::exchange(first, false) && !device.newPage())
            return false;
        composer.paintPage(painter, number);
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

QPageLayout defaultPaper() {
    const QLocale::Territory here = QLocale::system().territory();
    const bool letter = here == QLocale::UnitedStates || here == QLocale::Canada || here == QLocale::Mexico;
    return {QPageSize(letter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait, {}};
}

} // namespace adoube
