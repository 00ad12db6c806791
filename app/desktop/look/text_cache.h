#pragma once

#include <QCache>
#include <QPainter>
#include <QStaticText>

namespace adoube {

/// Paints single lines of plain text, and keeps the layout of the latest. Laying a line out takes far longer
/// than drawing it, and a widget usually paints the same lines many times.
class TextCache {
public:
    /// Draws the text with the painter's font and pen, centred vertically in `rect` and elided to its width.
    /// `side` is Qt::AlignLeft or Qt::AlignRight. Returns the width of what was drawn.
    int draw(QPainter& painter, const QRect& rect, const QString& text,
             Qt::Alignment side = Qt::AlignLeft) const;

private:
    mutable QCache<QString, QStaticText> lines_{256};
};

} // namespace adoube
