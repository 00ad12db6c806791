#include "look/parts.h"

#include "rules/enum_array.h"

#include <QAbstractItemView>
#include <QStyle>
#include <QStyledItemDelegate>

namespace adoube {

void setLook(QWidget* widget, Look look) {
    constexpr EnumArray<Look, const char*, 10> names{
        {"", "card", "notice", "problem", "muted", "accent", "primary", "chip", "glyph", "plain"}};
    if (widget->property("look") == names[look])
        return;
    widget->setProperty("look", names[look]);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QLabel* makeLabel(const QString& text, Look look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QLabel* makeParagraph(const QString& text, Look look) {
    QLabel* label = makeLabel(text, look);
    label->setWordWrap(true);
    // A long word must not widen the panel.
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeHeading(const QString& text, qreal scale) {
    QLabel* label = makeParagraph(text);
    label->setFont(scaledFont(label->font(), scale, QFont::DemiBold));
    return label;
}

QPushButton* makeButton(const QString& text, Look look) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    setLook(button, look);
    return button;
}

QPushButton* makeChip(const QString& text) {
    QPushButton* chip = makeButton(text, Look::Chip);
    chip->setCheckable(true);
    return chip;
}

QWidget* makeChipRow(QButtonGroup* group, const QStringList& texts) {
    auto* row = new QWidget;
    QHBoxLayout* layout = makeRow(row, grid / 2);
    for (const QString& text : texts) {
        QPushButton* chip = makeChip(text);
        group->addButton(chip, layout->count());
        layout->addWidget(chip, 1);
    }
    return row;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QComboBox* makeComboBox(const QStringList& items) {
    class PaddedRowDelegate : public QStyledItemDelegate {
    public:
        using QStyledItemDelegate::QStyledItemDelegate;
        QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
            return QStyledItemDelegate::sizeHint(option, index) + QSize(grid, grid);
        }
    };
    auto* box = new QComboBox;
    box->setItemDelegate(new PaddedRowDelegate(box));
    box->setMaxVisibleItems(16);
    box->addItems(items);
    return box;
}

void allowNarrowing(QComboBox& box) {
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(4);
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + 4 * grid);
}

void setScrollContent(QScrollArea& area, QWidget* content) {
    setLook(&area, Look::Plain);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setWidgetResizable(true);
    area.setWidget(content);
    content->setAutoFillBackground(false);
    area.viewport()->setAutoFillBackground(false);
}

QVBoxLayout* makeColumn(QWidget* parent, int margin, int spacing) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

QHBoxLayout* makeRow(QWidget* parent, int spacing) {
    auto* layout = new QHBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

QString asPlainToolTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace adoube
