#include "driver/window_driver.h"
#include "support/test_runner.h"

#include <QDialog>

namespace adoube::test {

/// A tab may hold a page that is not a game.
class PagesTest : public QObject {
    Q_OBJECT

    class PlainPage : public Page {
    public:
        PlainPage() { notices_->setParent(this); }

        Place place() const override { return Place::Home; }
        QString title() const override { return "Plain"; }
        bool isModified() const override { return hasChanges; }
        NoticeBar& notices() const override { return *notices_; }

        bool hasChanges = true;

    private:
        NoticeBar* notices_ = new NoticeBar;
    };

private slots:
    void aPageNamesTheWindowAndRefusesToCloseWhileModified() {
        const WindowDriver user;
        Tabs& tabs = user.window().context().tabs;
        auto* page = new PlainPage;
        tabs.addPage(page);
        QCOMPARE(user.window().windowTitle(), "Plain[*] – Adoube");
        QCOMPARE(tabs.tabText(1), "• Plain");
        user.press(Command::CloseTab);
        QVERIFY(!user.window().close());
        QCOMPARE(tabs.count(), 2);
        page->hasChanges = false;
        user.press(Command::CloseTab);
        QCOMPARE(tabs.count(), 1);
    }

    void onlyCommandsThatNeedNoGameAreEnabledOnIt() {
        const WindowDriver user;
        Tabs& tabs = user.window().context().tabs;
        auto* page = new PlainPage;
        tabs.addPage(page);
        QVERIFY(user.action(Command::NewGame).isEnabled() && !user.action(Command::Flip).isEnabled());
        for (const Command command : firstValuesOf<Command, indexOf(Command::About) + 1>()) {
            tabs.setCurrentWidget(page);
            user.action(command).trigger();
            if (auto* dialog = qobject_cast<QDialog*>(&user.front()))
                dialog->reject();
            user.settle();
        }
        tabs.setCurrentWidget(page);
        user.startTwoPlayerGame();
        user.dragMoves("e4");
        QCOMPARE(user.mainLine(), "e4");
    }
};

ADOUBE_TEST(PagesTest)

} // namespace adoube::test

#include "pages_test.moc"
