#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

/// The small parts from which every pane is made, so that they all look alike.
namespace adoube {

/// Every margin and gap is a multiple of this.
inline constexpr int grid = 8;

/// The variants that resources/look/widgets.qss knows.
enum class Look : std::uint8_t { Normal, Card, Notice, Problem, Muted, Accent, Primary, Chip, Glyph, Plain };

void setLook(QWidget* widget, Look look);

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

/// Shows text as it is, never as markup.
QLabel* makeLabel(const QString& text = {}, Look look = Look::Normal);
QLabel* makeParagraph(const QString& text = {}, Look look = Look::Normal);
QLabel* makeHeading(const QString& text = {}, qreal scale = 1.35);
QPushButton* makeButton(const QString& text, Look look = Look::Normal);
/// One of a row of small buttons that stay down.
QPushButton* makeChip(const QString& text);
/// Their ids in the group count from 0.
QWidget* makeChipRow(QButtonGroup* group, const QStringList& texts);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QComboBox* makeComboBox(const QStringList& items = {});
/// The box may be narrower than its longest item, though its list is not.
void letShrink(QComboBox& box);

/// Without a frame or a background, and only up and down.
void scrollWithin(QScrollArea& area, QWidget* content);

QVBoxLayout* makeColumn(QWidget* parent, int margin, int spacing = grid);
QHBoxLayout* makeRow(QWidget* parent = nullptr, int spacing = grid);

/// For tool tips, which would take the user's text for markup.
QString asPlainToolTip(const QString& text);
/// For menus, tabs and buttons, which would take "&" for a mnemonic.
QString withoutMnemonic(QString text);

} // namespace adoube
