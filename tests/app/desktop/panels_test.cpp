#include "driver/window_driver.h"
#include "panels/analysis/engine_panel.h"
#include "panels/analysis/review_panel.h"
#include "panels/analysis/terms_panel.h"
#include "panels/library/explorer_panel.h"
#include "support/test_runner.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QToolButton>
#include <QWindow>

namespace adoube::test {

class PanelsTest : public QObject {
    Q_OBJECT

    static QList<QWidget*> panelsOf(const WindowDriver& user) {
        const StudyPanels& study = user.page().side().study();
        return {&study.engine(), &study.review(), &study.explorer(), &study.terms()};
    }

    static void openClassicsAt(const WindowDriver& user, QSize size) {
        user.window().resize(size);
        user.press(Command::Classics);
    }

private slots:
    void aWideWindowShowsEveryPanelAndANarrowOneFoldsThem() {
        const WindowDriver user;
        openClassicsAt(user, {1920, 1050});
        QVERIFY(std::ranges::all_of(panelsOf(user), &QWidget::isVisible));
        const auto* games = user.find<QAbstractItemView>("Games");
        QVERIFY(games->height() > 12 * games->visualRect(games->model()->index(0, 0)).height());
        QVERIFY(user.page().width() - user.page().side().geometry().right() < 24);

        user.window().resize(800, 600);
        user.settle();
        user.chooseTab("panels", "Review");
        QCOMPARE(std::ranges::count_if(panelsOf(user), &QWidget::isVisible), 1);
        QVERIFY(user.page().side().study().review().isVisible());
    }

    void aClosedPanelStaysClosedUntilItIsAskedFor() {
        WindowDriver user;
        openClassicsAt(user, {1920, 1050});
        user.click("Panels");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> entries = menu->actions();
        QAction* review = *std::ranges::find(entries, "Review", &QAction::text);
        QVERIFY(review->isChecked());
        user.click(*menu, menu->actionGeometry(review).center());
        user.relaunch();
        openClassicsAt(user, {1920, 1050});
        QVERIFY(!user.page().side().study().review().isVisible());
        user.press(Command::Review);
        QVERIFY(user.page().side().study().review().isVisible());
    }

    void pointingAtAnExplorersMovePreviewsIt() {
        const WindowDriver user;
        openClassicsAt(user, {1920, 1050});
        const auto* table = user.find<QAbstractItemView>("Moves played here");
        QVERIFY(user.waitUntil([&] { return table->model()->rowCount() > 0; }));
        const BoardPieces start = user.board().scene().pieces;
        QWindow* window = user.window().windowHandle();
        QTest::mouseMove(window,
                         table->viewport()->mapTo(&user.window(),
                                                  table->visualRect(table->model()->index(0, 0)).center()));
        QCOMPARE(user.board().scene().lastMove, Bitboard(Square::E2) | Square::E4);
        QCOMPARE(user.document().cursor(), NodeId::Root);
        QTest::mouseMove(window, {4, 4});
        QVERIFY(user.board().scene().pieces == start);
    }

    void aGlyphShowsAsABadgeOnTheSquare() {
        const WindowDriver user;
        user.paste("1. e4 f6?! 2. d4 g5?? 3. Qh5# 1-0");
        user.document().step(4);
        QCOMPARE(user.board().scene().badge.value().text, "??");
        QCOMPARE(user.board().scene().badge.value().square, Square::G5);
        user.press(Command::Next);
        QVERIFY(!user.board().scene().badge);
    }
};

ADOUBE_TEST(PanelsTest)

} // namespace adoube::test

#include "panels_test.moc"
