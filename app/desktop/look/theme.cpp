#include "look/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QMap>
#include <QPalette>

namespace adoube {
namespace {

/// The colours of a theme, by the names that follow "@" in widgets.qss.
using ThemeColors = QMap<QString, QColor>;

ThemeColors colorsOf(Theme theme) {
    const auto pick = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::Light ? light : dark); };
    return {
        {"window", pick(0xece7dd, 0x1f1e1b)}, {"card", pick(0xfbf9f4, 0x2a2926)},
        {"raised", pick(0xe2dccf, 0x3a3833)}, {"field", pick(0xffffff, 0x232220)},
        {"line", pick(0xd2cabb, 0x4a4741)},   {"text", pick(0x28241e, 0xebe7de)},
        {"muted", pick(0x655f54, 0xa8a397)},  {"faint", pick(0xa39c8e, 0x6f6b62)},
        {"accent", pick(0xdba643, 0xd9a441)}, {"glow", pick(0xe6b75c, 0xe6b75c)},
        {"link", pick(0x8a5c08, 0xe0b25a)},   {"onAccent", pick(0x1f1b14, 0x1f1b14)},
        {"danger", pick(0xb3382a, 0xee8672)},
    };
}

QPalette paletteFrom(const ThemeColors& colors) {
    QPalette palette(colors["raised"], colors["window"]);
    palette.setColor(QPalette::Base, colors["card"]);
    palette.setColor(QPalette::AlternateBase, colors["raised"]);
    palette.setColor(QPalette::Mid, colors["line"]);
    palette.setColor(QPalette::PlaceholderText, colors["muted"]);
    palette.setColor(QPalette::Highlight, colors["accent"]);
    palette.setColor(QPalette::HighlightedText, colors["onAccent"]);
    palette.setColor(QPalette::Link, colors["link"]);
    palette.setColor(QPalette::BrightText, colors["danger"]);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, colors["text"]);
        palette.setColor(QPalette::Disabled, role, colors["faint"]);
    }
    return palette;
}

QString styleSheetFrom(const ThemeColors& colors) {
    QFile file(":/look/widgets.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] : colors.asKeyValueRange())
        sheet.replace('@' + name, color.name());
    return sheet;
}

/// Returns the font of the interface. It has the system's size, unless that is too small for reading moves.
QFont interfaceFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 10.5));
    return font;
}

} // namespace

void applyTheme(Theme theme) {
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (isFirst)
        QApplication::setStyle("Fusion");
    const ThemeColors colors = colorsOf(theme);
    if (QApplication::palette() == paletteFrom(colors))
        return;
    QApplication::setPalette(paletteFrom(colors));
    qApp->setStyleSheet(styleSheetFrom(colors));
    // The first style sheet brings back the system's own fonts for menus and lists, so the font comes after
    // it.
    if (isFirst)
        QApplication::setFont(interfaceFont());
}

} // namespace adoube
