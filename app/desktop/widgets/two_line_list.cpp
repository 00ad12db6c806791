#include "widgets/two_line_list.h"

#include "look/parts.h"
#include "look/text_cache.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace adoube {
namespace {

int twoLineHeight(const QFontMetrics& metrics) {
    return 2 * metrics.height() + 3 * grid / 2;
}

/// Paints one row of a TwoLineList.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {grid, twoLineHeight(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette palette = QApplication::palette();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(palette.text(), 1)
                                                                          : Qt::NoPen);
            painter->setBrush(selected ? palette.alternateBase() : palette.window());
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5), 6, 6);
        }
        const auto draw = [&](const QRect& rect, int role, Qt::Alignment alignment) {
            return texts_.draw(*painter, rect, index.data(role).toString(), alignment);
        };
        const int height = option.fontMetrics.height();
        const QRect upper(option.rect.left() + grid, option.rect.center().y() - height + 1,
                          option.rect.width() - 2 * grid, height);
        painter->setFont(scaledFont(option.font, 0.9));
        painter->setPen(palette.placeholderText().color());
        draw(upper.translated(0, height), TwoLineList::detailRole, Qt::AlignLeft);
        const int aside = draw(upper, TwoLineList::asideRole, Qt::AlignRight);
        painter->setFont(scaledFont(option.font, 1, QFont::Medium));
        painter->setPen(palette.color(selected ? QPalette::Link : QPalette::Text));
        draw(upper.adjusted(0, 0, -aside - grid, 0), Qt::DisplayRole, Qt::AlignLeft);
        painter->restore();
    }

private:
    TextCache texts_;
};

} // namespace

TwoLineList::TwoLineList() {
    applyRowStyle(*this);
    setUniformItemSizes(true);
}

int TwoLineList::applyRowStyle(QAbstractItemView& view) {
    setLook(&view, Look::Plain);
    view.setItemDelegate(new TwoLineDelegate(&view));
    view.setMouseTracking(true);
    view.setFocusPolicy(Qt::TabFocus);
    view.setEditTriggers(NoEditTriggers);
    view.setVerticalScrollMode(ScrollPerPixel);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return twoLineHeight(view.fontMetrics());
}

void TwoLineList::keyPressEvent(QKeyEvent* event) {
    QListView::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit returnPressed(currentIndex());
}

void TwoLineList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace adoube
