#include "places/preview_pane.h"

#include "board/board_view.h"
#include "look/parts.h"

namespace adoube {

PreviewPane::PreviewPane(QWidget* parent, PieceTraits traits)
    : QFrame(parent),
      board_(new BoardView(std::move(traits), this)),
      words_(new QWidget(this)),
      title_(makeHeading()),
      caption_(makeParagraph()),
      detail_(makeParagraph({}, Look::Muted)),
      buttons_(makeRow()) {
    setLook(this, Look::Card);
    board_->setObjectName("preview");
    board_->setShapesEditable(false);
    board_->setFocusPolicy(Qt::NoFocus);
    title_->setObjectName("previewTitle");
    caption_->setObjectName("caption");
    detail_->setObjectName("previewDetail");
    QVBoxLayout* column = makeColumn(words_, 0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    for (QLabel* label : {title_, caption_, detail_})
        column->addWidget(label);
    column->addStretch();
    column->addLayout(buttons_);
}

int PreviewPane::widthIn(QSize area) {
    return std::max(32 * grid, std::min(area.width() * 36 / 100, area.height() - 26 * grid));
}

void PreviewPane::setBoardStyle(const BoardStyle& style) {
    board_->setBoardStyle(style);
}

void PreviewPane::setTexts(const QString& title, const QString& caption, const QString& detail) {
    title_->setText(title);
    caption_->setText(caption);
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
    placeWidgets();
}

void PreviewPane::addButton(QWidget* button) {
    buttons_->addWidget(button, 1);
}

QPushButton* PreviewPane::addMainButton(const QString& text) {
    QPushButton* button = makeButton(text, Look::Primary);
    button->setObjectName("play");
    button->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    addButton(button);
    return button;
}

void PreviewPane::resizeEvent(QResizeEvent* /*event*/) {
    const qreal scale = height() > 100 * grid ? 1.2 : 1;
    title_->setFont(scaledFont(font(), 1.35 * scale, QFont::DemiBold));
    for (QLabel* label : {caption_, detail_})
        label->setFont(scaledFont(font(), scale));
    placeWidgets();
}

void PreviewPane::placeWidgets() {
    constexpr int margin = 3 * grid / 2;
    const QRect inner = rect().adjusted(margin, margin, -margin, -margin);
    if (width() > height() * 9 / 8) {
        const int side =
            std::min(inner.height(), inner.width() - std::max(26 * grid, inner.width() * 3 / 10)) / 8 * 8;
        board_->setGeometry(inner.left(), inner.top(), side, side);
        words_->setGeometry(inner.adjusted(side + 2 * grid, 0, 0, 0));
        return;
    }
    // Room for a usual amount of text is always kept, so that the board seldom changes its size.
    const int words = std::max(22 * grid, words_->heightForWidth(inner.width()));
    const int side = std::max(12 * grid, std::min(inner.width(), inner.height() - margin - words)) / 8 * 8;
    board_->setGeometry(inner.left() + (inner.width() - side) / 2, inner.top(), side, side);
    words_->setGeometry(inner.adjusted(0, side + margin, 0, 0));
}

} // namespace adoube
