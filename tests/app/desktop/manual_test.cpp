#include "driver/window_driver.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace adoube::test {

class ManualTest : public QObject {
    Q_OBJECT

    static QStringList linksOf(const QTextDocument& page) {
        QStringList links;
        for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                if (range.format.isAnchor())
                    links << range.format.anchorHref();
            }
        }
        return links;
    }

private slots:
    void everyPageOpensAndEveryLinkLeadsSomewhere() {
        const WindowDriver user;
        user.press(Qt::Key_F1);
        QListWidget& pages = *user.find<QListWidget>("Pages");
        QTextBrowser& text = *user.find<QTextBrowser>("Manual");
        QCOMPARE(pages.count(), QDir(sourcePath("docs")).entryList({"*.md"}).size());
        for (int row = 0; row < pages.count(); ++row) {
            user.click(*pages.viewport(), pages.visualItemRect(pages.item(row)).center());
            QCOMPARE(text.document()->begin().text(), pages.item(row)->text());
            for (const QString& link : linksOf(*text.document())) {
                pages.setCurrentRow(row);
                text.verticalScrollBar()->setValue(0);
                emit text.anchorClicked(link);
                QVERIFY2(link.startsWith('#') || pages.currentRow() != row, qPrintable(link));
                QVERIFY2(!link.contains('#') || text.verticalScrollBar()->value() > 0, qPrintable(link));
            }
        }
    }
};

ADOUBE_TEST(ManualTest)

} // namespace adoube::test

#include "manual_test.moc"
