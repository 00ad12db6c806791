#include "look/text_cache.h"

#include <QtMath>

namespace adoube {

int TextCache::draw(QPainter& painter, const QRect& rect, const QString& text, Qt::Alignment side) const {
    if (text.isEmpty())
        return 0;
    const QFont font = painter.font();
    const QString key = QString::asprintf("%d %zx ", rect.width(), qHash(font)) + text;
    QStaticText* line = lines_[key];
    if (line == nullptr) {
        line = new QStaticText(painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
        line->setTextFormat(Qt::PlainText);
        line->prepare(painter.transform(), font);
        lines_.insert(key, line);
    }
    const int width = qCeil(line->size().width());
    painter.drawStaticText(side == Qt::AlignRight ? rect.right() + 1 - width : rect.left(),
                           rect.top() + (rect.height() - painter.fontMetrics().height()) / 2, *line);
    return width;
}

} // namespace adoube
