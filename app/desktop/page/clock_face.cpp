#include "page/clock_face.h"

#include "look/icons.h"
#include "look/parts.h"

#include <QApplication>
#include <QPainter>

#include <ranges>

namespace adoube {

using namespace std::chrono_literals;

ClockFace::ClockFace() {
    setFaceHeight(4 * grid);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    ticker_.setSingleShot(true);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &ClockFace::tick);
    hide();
}

void ClockFace::follow(const Clock& clock, Color color) {
    clock_ = clock;
    color_ = color;
    tick();
    show();
}

void ClockFace::showRecorded(std::optional<std::chrono::milliseconds> remaining) {
    clock_.reset();
    ticker_.stop();
    setText(remaining ? timeText(*remaining) : QString());
    setVisible(remaining.has_value());
    update();
}

void ClockFace::setFaceHeight(int height) {
    faceHeight_ = std::max(height, 4 * grid);
    QFont digits = font();
    digits.setPixelSize(faceHeight_ * 5 / 8);
    digits.setWeight(QFont::DemiBold);
    setFont(digits);
    updateGeometry();
}

QString ClockFace::timeText(std::chrono::milliseconds remaining) {
    const std::chrono::hh_mm_ss parts(remaining);
    const auto twoDigits = [](auto part) { return QString::number(part.count()).rightJustified(2, '0'); };
    if (remaining >= 1h)
        return QString("%1:%2:%3")
            .arg(parts.hours().count())
            .arg(twoDigits(parts.minutes()), twoDigits(parts.seconds()));
    const QString text = QString("%1:%2").arg(parts.minutes().count()).arg(twoDigits(parts.seconds()));
    return remaining < 10s ? text + '.' + QString::number(parts.subseconds() / 100ms) : text;
}

QSize ClockFace::sizeHint() const {
    // The width does not depend on which digits are shown, so the widget keeps its size as the clock runs.
    const int digit = fontMetrics().horizontalAdvance('0');
    return {digit * std::max(5, static_cast<int>(text().size())) - digit / 2 + 9 * grid / 2, faceHeight_};
}

void ClockFace::tick() {
    const auto remaining = clock_->remaining(color_);
    setText(timeText(remaining));
    update();
    ticker_.stop();
    if (clock_->running() == color_ && remaining > 0ms)
        ticker_.start(clock_->delayLeft(color_) + remaining % (remaining <= 10s ? 100ms : 1000ms) + 1ms);
}

void ClockFace::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colors = QApplication::palette();
    const bool running = clock_ && clock_->running() == color_;
    const bool low = clock_ && clock_->isLow(color_);
    QPalette::ColorRole fill = QPalette::Base;
    QPalette::ColorRole textRole = low ? QPalette::BrightText : QPalette::PlaceholderText;
    if (running) {
        fill = low ? QPalette::BrightText : QPalette::Highlight;
        textRole = low ? QPalette::Base : QPalette::HighlightedText;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.brush(fill));
    painter.drawRoundedRect(rect(), 6, 6);
    if (running || low)
        lineIcon(low ? "warning" : "clock", textRole)
            .paint(&painter, {grid, height() / 2 - grid, 2 * grid, 2 * grid});

    // Every digit is drawn in a cell of the same width, even in a proportional font.
    painter.setPen(colors.color(textRole));
    int right = width() - grid;
    const QString shown = text();
    for (const QChar letter : std::views::reverse(shown)) {
        const int cell = fontMetrics().horizontalAdvance(letter.isDigit() ? QChar('0') : letter);
        right -= cell;
        painter.drawText(QRect(right, 0, cell, height()), Qt::AlignCenter | Qt::TextDontClip,
                         QString(letter));
    }
}

} // namespace adoube
