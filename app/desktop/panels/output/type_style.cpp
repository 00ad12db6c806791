#include "panels/output/type_style.h"

#include <QRegularExpression>

namespace adoube {
namespace {

struct TypeStyle {
    int size;
    qreal spaceAbove;
    Qt::Alignment alignment;
    bool bold = false;
    bool italic = false;
};

TypeStyle typeStyleOf(Passage::Kind kind) {
    using enum Passage::Kind;
    switch (kind) {
    case Title: return {.size = 210, .spaceAbove = 0, .alignment = Qt::AlignHCenter, .bold = true};
    case Players: return {.size = 130, .spaceAbove = 30, .alignment = Qt::AlignHCenter};
    case Details: return {.size = 105, .spaceAbove = 20, .alignment = Qt::AlignHCenter, .italic = true};
    case MainLine: return {.size = 105, .spaceAbove = 55, .alignment = Qt::AlignLeft, .bold = true};
    case Note: return {.size = 105, .spaceAbove = 25, .alignment = Qt::AlignJustify};
    case Variation: return {.size = 97, .spaceAbove = 25, .alignment = Qt::AlignLeft};
    case Diagram: break;
    }
    return {.size = 90, .spaceAbove = 90, .alignment = Qt::AlignHCenter, .italic = true};
}

QFont bookFont(int size) {
    QFont font;
    font.setFamilies({"P052", "Palatino Linotype", "Palatino", "Noto Serif", "Georgia", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(size);
    return font;
}

/// A line may break after a hyphen, a dash or dots, but not within O-O, P-K4, 1–0 or 3…e5.
QString withUnbreakableMoves(QString text) {
    constexpr QChar wordJoiner(0x2060);
    static const QRegularExpression joint("([–…]|-(?=[OKQRBN]|[a-h][1-8]))");
    return text.replace(joint, QString("\\1") + wordJoiner);
}

} // namespace

QFont marginFont() {
    return bookFont(90);
}

QFont coordinateFont() {
    return bookFont(70);
}

qreal spaceAbove(const Passage& passage) {
    return typeStyleOf(passage.kind).spaceAbove;
}

qreal leadingOf(const Passage& passage) {
    return 1.32 * typeStyleOf(passage.kind).size;
}

std::unique_ptr<QTextLayout> setInType(const Passage& passage, qreal width) {
    const TypeStyle style = typeStyleOf(passage.kind);
    QFont font = bookFont(style.size);
    font.setBold(style.bold);
    font.setItalic(style.italic);
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);

    auto layout = std::make_unique<QTextLayout>(QString(), font);
    QString text;
    QList<QTextLayout::FormatRange> italics;
    int copied = 0;
    for (const Passage::Span& span : passage.prose) {
        text += withUnbreakableMoves(passage.text.mid(copied, span.start - copied));
        italics.append({static_cast<int>(text.size()), span.length, {}});
        italics.last().format.setFontItalic(true);
        text += passage.text.mid(span.start, span.length);
        copied = span.start + span.length;
    }
    layout->setText(text + withUnbreakableMoves(passage.text.mid(copied)));
    layout->setFormats(italics);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);

    const qreal indent = std::min(120.0 * passage.depth, width / 4);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width - indent);
        // By the baseline, which a tall sign from another font must not shift.
        line.setPosition({indent, line.lineNumber() * leadingOf(passage) + style.size - line.ascent()});
    }
    layout->endLayout();
    return layout;
}

} // namespace adoube
