#include "page/tabs.h"

#include "look/parts.h"

#include <QTabBar>

namespace adoube {

Tabs::Tabs(PageMaker makePage) : makePage_(std::move(makePage)) {
    setDocumentMode(true);
    setTabBarAutoHide(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideRight);
    tabBar()->setObjectName("pages");
    tabBar()->setExpanding(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (count() == 0)
            return;
        // An unseen page does not go on replaying or analysing.
        for (GamePage* other : pages()) {
            if (other != &current()) {
                other->workspace().autoplay().stop();
                other->workspace().analysis().setOn(false);
            }
        }
        current().setFocus();
        emit stateChanged();
    });
}

Tabs::~Tabs() {
    disconnect(this, &QTabWidget::currentChanged, this, nullptr);
}

GamePage& Tabs::current() const {
    return page(currentIndex());
}

GamePage& Tabs::page(int index) const {
    return dynamic_cast<GamePage&>(*widget(index));
}

QList<GamePage*> Tabs::pages() const {
    QList<GamePage*> all;
    for (int index = 0; index < count(); ++index)
        all << &page(index);
    return all;
}

GamePage& Tabs::addPage() {
    GamePage* added = makePage_();
    connect(added, &GamePage::stateChanged, this, [this, added] {
        refreshTab(*added);
        if (added == currentWidget())
            emit stateChanged();
    });
    emit pageAdded(added);
    setCurrentIndex(addTab(added, {}));
    refreshTab(*added);
    return *added;
}

GamePage& Tabs::freePage() {
    return current().workspace().mode() == Workspace::Mode::Start ? current() : addPage();
}

void Tabs::removePage(GamePage& page) {
    if (count() == 1)
        addPage();
    removeTab(indexOf(&page));
    if (LiveGame* play = page.workspace().livePlay())
        play->setPaused(true);
    page.deleteLater(); // one of its own buttons may have asked for this
}

void Tabs::refreshTab(GamePage& page) {
    const int index = indexOf(&page);
    const QString title = fontMetrics().elidedText(page.title(), Qt::ElideRight, 28 * grid);
    const QString text = withoutMnemonic(page.document().isModified() ? "• " + title : title);
    if (index >= 0 && text != tabText(index)) {
        setTabText(index, text);
        setTabToolTip(index, asPlainToolTip(page.workspace().path().startsWith('/') ? page.workspace().path()
                                                                                    : page.title()));
    }
}

} // namespace adoube
