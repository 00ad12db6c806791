#include "look/flow_layout.h"

#include "look/parts.h"

namespace adoube {

FlowLayout::FlowLayout(int spacing, QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
    setSpacing(spacing);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

int FlowLayout::heightForWidth(int width) const {
    int height = 0;
    for (const QRect& rect : place(visibleItems(), width))
        height = std::max(height, rect.bottom() + 1);
    return height;
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const QList<QLayoutItem*> items = visibleItems();
    for (qsizetype index = 0; const QRect& placed : place(items, rect.width()))
        items[index++]->setGeometry(placed.translated(rect.topLeft()));
}

QList<QRect> FlowLayout::place(const QList<QLayoutItem*>& items, int width) const {
    int rowHeight = 0;
    for (const QLayoutItem* item : items)
        rowHeight = std::max(rowHeight, item->sizeHint().height());
    QList<QRect> rects;
    QPoint next;
    for (const QLayoutItem* item : items) {
        const int itemWidth = std::min(item->sizeHint().width(), width);
        if (next.x() + itemWidth > width)
            next = {0, next.y() + rowHeight + spacing()};
        rects << QRect(next, QSize(itemWidth, rowHeight));
        next.rx() += itemWidth + spacing();
    }
    return rects;
}

QList<QLayoutItem*> FlowLayout::visibleItems() const {
    QList<QLayoutItem*> visible = items_;
    visible.removeIf([](const QLayoutItem* item) { return item->isEmpty(); });
    return visible;
}

CardGrid::CardGrid(int mostColumns, int narrowestColumn, QWidget* parent)
    : FlowLayout(grid, parent), mostColumns_(mostColumns), narrowestColumn_(narrowestColumn) {}

QList<QRect> CardGrid::place(const QList<QLayoutItem*>& items, int width) const {
    int columns = std::clamp((width + spacing()) / (narrowestColumn_ + spacing()), 1, mostColumns_);
    while (mostColumns_ % columns != 0)
        --columns;
    const auto leftOf = [&](int column) { return column * (width + spacing()) / columns; };
    const int cellWidth = leftOf(1) - spacing();
    QList<QRect> rects;
    for (int top = 0; rects.size() < items.size(); top = rects.last().bottom() + 1 + spacing()) {
        const QList<QLayoutItem*> row = items.mid(rects.size(), columns);
        int height = 0;
        for (const QLayoutItem* item : row)
            height = std::max(height, item->hasHeightForWidth() ? item->heightForWidth(cellWidth)
                                                                : item->sizeHint().height());
        for (int column = 0; column < row.size(); ++column)
            rects << QRect(leftOf(column), top, cellWidth, height);
    }
    return rects;
}

} // namespace adoube
