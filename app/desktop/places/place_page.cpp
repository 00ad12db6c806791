#include "places/place_page.h"

#include "look/announcer.h"
#include "look/parts.h"
#include "page/place_labels.h"

#include <QScrollBar>

namespace adoube {

PlacePage::PlacePage(Place place, const PlaceServices& services, const QString& heading,
                     const QString& purpose)
    : place_(place),
      services_(services),
      heading_(makeHeading(heading, 1.7)),
      purpose_(makeParagraph(purpose, Look::Muted)),
      body_(new QWidget(this)),
      notices_(new NoticeBar),
      scroller_(new QScrollArea),
      announcer_(new Announcer(this)) {
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(smallestPage);
    setAccessibleName(heading);
    setAccessibleDescription(purpose);
    heading_->setWordWrap(false);
    heading_->setParent(this);
    purpose_->setParent(this);
    QVBoxLayout* column = makeColumn(body_, 0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(notices_);
    column->addWidget(scroller_, 1);
    setScrollContent(*scroller_, new QWidget);

    connect(notices_, &NoticeBar::posted, announcer_, &Announcer::say);
    connect(notices_, &NoticeBar::focusLeft, this, qOverload<>(&QWidget::setFocus));
    connect(&services.settings, &Settings::preferencesChanged, this, &PlacePage::markStale);
}

QString PlacePage::title() const {
    return PlaceLabel::of(place_).name;
}

void PlacePage::markStale() {
    isStale_ = true;
    QMetaObject::invokeMethod(this, &PlacePage::refill, Qt::QueuedConnection);
}

QRect PlacePage::placeHeading(const QRect& area) {
    const QSize heading = heading_->sizeHint().boundedTo(area.size());
    const int room = area.width() - heading.width() - 2 * grid;
    heading_->setGeometry({area.topLeft(), heading});
    // The purpose shares the heading's line and baseline if it fits there.
    if (const QFontMetrics metrics = purpose_->fontMetrics();
        metrics.horizontalAdvance(purpose_->text()) < room)
        purpose_->setGeometry(area.right() + 1 - room,
                              area.top() + heading_->fontMetrics().ascent() - metrics.ascent(), room,
                              metrics.height());
    else
        purpose_->setGeometry(area.left(), area.top() + heading.height(), area.width(),
                              purpose_->heightForWidth(area.width()));
    const int bottom = std::max(heading_->geometry().bottom(), purpose_->geometry().bottom());
    return area.adjusted(0, bottom + 1 + grid - area.top(), 0, 0);
}

void PlacePage::placeColumn(const QRect& area) {
    body_->setGeometry(area);
}

void PlacePage::placeBeside(QWidget& pane, int paneWidth, const QRect& area) {
    pane.setGeometry(area.adjusted(area.width() - paneWidth, 0, 0, 0));
    placeColumn(placeHeading(area.adjusted(0, 0, -paneWidth - 3 * grid / 2, 0)));
}

void PlacePage::announce(const QString& text) {
    announcer_->say(text);
}

void PlacePage::showEvent(QShowEvent* /*event*/) {
    refill();
}

void PlacePage::resizeEvent(QResizeEvent* /*event*/) {
    rearrange();
}

void PlacePage::scrollToTop() {
    scroller_->verticalScrollBar()->setValue(0);
}

void PlacePage::rearrange() {
    const int margin = width() < 120 * grid ? grid : 2 * grid;
    arrange(rect().adjusted(margin, grid, -margin, -margin));
}

void PlacePage::refill() {
    if (!isVisible() || !std::exchange(isStale_, false))
        return;
    if (scroller_->isAncestorOf(focusWidget()))
        setFocus();
    const int scrolled = scroller_->verticalScrollBar()->value();
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, 0, 3 * grid / 2);
    fill(*column);
    column->addStretch();
    setScrollContent(*scroller_, content);
    scroller_->verticalScrollBar()->setValue(scrolled);
}

} // namespace adoube
