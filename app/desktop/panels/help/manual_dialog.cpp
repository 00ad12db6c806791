#include "panels/help/manual_dialog.h"

#include "look/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QListWidget>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace adoube {
namespace {

constexpr int pageNameRole = Qt::UserRole;

/// Returns the fragment by which a Markdown link refers to this heading.
QString anchorOf(const QTextBlock& heading) {
    static const QRegularExpression marks("[^a-z0-9 -]");
    return heading.text().toLower().remove(marks).replace(' ', '-');
}

void styleBlock(const QTextBlock& block, const QFont& font, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeFence);
    if (!cursor.currentTable() && !isCode) {
        format.setTopMargin(format.headingLevel() > 1 ? 3 * grid : grid / 2);
        format.setBottomMargin(block.textList() ? grid / 2 : grid);
    }
    if (isCode) {
        format.setNonBreakableLines(false);
        format.setBackground(palette.window());
    }
    format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    cursor.setBlockFormat(format);
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat look;
        if (range.format.isAnchor())
            look.setForeground(palette.link());
        if (range.format.fontFixedPitch() || isCode)
            look.setFontPointSize(0.92 * font.pointSizeF());
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(look);
    }
}

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(palette.alternateBase());
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellPadding(6);
    format.setTopMargin(grid);
    format.setBottomMargin(grid);
    table.setFormat(format);
}

} // namespace

ManualDialog::ManualDialog(QWidget* parent, const QString& firstPage)
    : QDialog(parent), pages_(makeList()), text_(new QTextBrowser) {
    setWindowTitle(tr("Manual"));
    for (const auto& [name, title] : {std::pair("playing", tr("Playing")),
                                      {"odds", tr("Odds")},
                                      {"online", tr("Online games")},
                                      {"training", tr("Training")},
                                      {"learning", tr("Learning")},
                                      {"ancestors", tr("The older games")},
                                      {"studying", tr("Studying")},
                                      {"reviewing", tr("Reviewing")},
                                      {"insights", tr("Insights")},
                                      {"searching", tr("Collections and searching")},
                                      {"sharing", tr("Sharing and printing")},
                                      {"old-books", tr("Old books")},
                                      {"engines", tr("Engines")},
                                      {"files", tr("Game files")},
                                      {"command-line", tr("The command line")},
                                      {"installing", tr("Installing")},
                                      {"new", tr("What is new")},
                                      {"figures", tr("Figures")},
                                      {"architecture", tr("Architecture")},
                                      {"CONTRIBUTING", tr("Contributing")}})
        (new QListWidgetItem(title, pages_))->setData(pageNameRole, QString(name) + ".md");
    pages_->setAccessibleName(tr("Pages"));
    pages_->setFixedWidth(pages_->sizeHintForColumn(0) + 4 * grid);
    setLook(text_, Look::Plain);
    text_->setAccessibleName(tr("Manual"));
    text_->setOpenLinks(false);
    QPushButton* close = makeButton(tr("Close"));
    close->setDefault(true);

    auto* page = new QFrame;
    setLook(page, Look::Card);
    makeColumn(page, grid / 2)->addWidget(text_);
    QVBoxLayout* layout = makeColumn(this, 2 * grid);
    QHBoxLayout* row = makeRow();
    layout->addLayout(row, 1);
    row->addWidget(pages_);
    row->addWidget(page, 1);
    QHBoxLayout* bottom = makeRow();
    layout->addLayout(bottom);
    //: Add that it is in English.
    bottom->addWidget(makeParagraph(tr("The manual of Adoube %1.").arg(ADOUBE_VERSION), Look::Muted), 1);
    bottom->addWidget(close);

    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(pages_, &QListWidget::currentRowChanged, this, &ManualDialog::showPage);
    connect(text_, &QTextBrowser::anchorClicked, this, &ManualDialog::followLink);
    pages_->setCurrentRow(
        pages_->model()->match(pages_->model()->index(0, 0), pageNameRole, firstPage + ".md").value(0).row());
    resize(QSize(124 * grid, 96 * grid).boundedTo(parent->size() - QSize(4 * grid, 6 * grid)));
}

void ManualDialog::showPage(int row) {
    QFile file(":/manual/" + pages_->item(row)->data(pageNameRole).toString());
    if (!file.open(QIODevice::ReadOnly))
        return;
    // The pictures are left out, because they only show the window that the reader already has open.
    static const QRegularExpression pictures(R"(!\[[^\]]*\]\([^)]*\))");
    // The page is finished before it is shown, because a shown one is laid out again for each cell of a
    // table.
    auto* page = new QTextDocument(text_);
    page->setDefaultFont(text_->font());
    page->setDocumentMargin(2 * grid);
    page->setMarkdown(QString::fromUtf8(file.readAll()).remove(pictures));
    stylePage(*page);
    const QPointer<QTextDocument> previous = text_->document();
    text_->setDocument(page);
    delete previous;
}

void ManualDialog::stylePage(QTextDocument& page) const {
    QTextCursor whole(&page);
    whole.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        styleBlock(block, font(), palette());
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, palette());
    }
    whole.endEditBlock();
}

void ManualDialog::followLink(const QUrl& link) {
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(pageNameRole) == link.path())
            pages_->setCurrentRow(row);
    }
    const QTextDocument& page = *text_->document();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block) == link.fragment()) {
            const qreal top = page.documentLayout()->blockBoundingRect(block).top();
            // Asking for the size lays out the rest of the page, so that there is room to scroll.
            page.documentLayout()->documentSize();
            text_->verticalScrollBar()->setValue(qRound(top) - grid);
        }
    }
}

} // namespace adoube
