#include "page/tabs.h"

#include "look/parts.h"

#include <QTabBar>

namespace adoube {

Tabs::Tabs(GamePageMaker makeGamePage) : makeGamePage_(std::move(makeGamePage)) {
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
        for (Page* other : pages()) {
            if (other != &current())
                other->noteHidden();
        }
        current().setFocus();
        emit stateChanged();
    });
}

Tabs::~Tabs() {
    disconnect(this, &QTabWidget::currentChanged, this, nullptr);
}

QList<Page*> Tabs::pages() const {
    QList<Page*> all;
    for (int index = 0; index < count(); ++index)
        all << &page(index);
    return all;
}

void Tabs::addPage(Page* page) {
    connect(page, &Page::stateChanged, this, [this, page] {
        refreshTab(*page);
        if (page == currentWidget())
            emit stateChanged();
    });
    setCurrentIndex(addTab(page, {}));
    refreshTab(*page);
}

void Tabs::removePage(Page& page) {
    if (indexOf(&page) < 0)
        return;
    if (count() == 1)
        addGamePage();
    removeTab(indexOf(&page));
    page.noteClosed();
    // Deletion is deferred, because one of the page's own buttons may have made this call.
    page.deleteLater();
}

QList<GamePage*> Tabs::gamePages() const {
    QList<GamePage*> all;
    for (Page* page : pages()) {
        if (auto* gamePage = qobject_cast<GamePage*>(page))
            all << gamePage;
    }
    return all;
}

GamePage& Tabs::addGamePage() {
    GamePage* added = makeGamePage_();
    emit gamePageAdded(added);
    addPage(added);
    return *added;
}

GamePage& Tabs::freeGamePage() {
    GamePage* present = currentGamePage();
    return present != nullptr && present->workspace().isUnused() ? *present : addGamePage();
}

void Tabs::refreshTab(Page& page) {
    const int index = indexOf(&page);
    const QString title = fontMetrics().elidedText(page.title(), Qt::ElideRight, 28 * grid);
    const QString text = withoutMnemonic(page.isModified() ? "• " + title : title);
    if (index >= 0 && text != tabText(index)) {
        setTabText(index, text);
        setTabToolTip(index, asPlainToolTip(page.description()));
    }
}

} // namespace adoube
