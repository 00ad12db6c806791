#include "look/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace adoube {
namespace {

/// Draws an SVG icon with "currentColor" replaced by a colour from the palette, and caches the result.
class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(QString name, QPalette::ColorRole role) : name_(std::move(name)), role_(role) {}

    QIconEngine* clone() const override { return new LineIconEngine(name_, role_); }
    QString iconName() override { return name_; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QApplication::palette();
        const QColor color = mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text)
                                                     : palette.color(role_);
        const QString key =
            QString("icon %1 %2 %3x%4").arg(name_, color.name()).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            drawn = render(size, color);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QPixmap render(const QSize& size, const QColor& color) const {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
        }
        return drawn;
    }

    QString name_;
    QPalette::ColorRole role_;
};

} // namespace

QIcon lineIcon(const QString& name, QPalette::ColorRole role) {
    return QIcon(new LineIconEngine(name, role));
}

} // namespace adoube
