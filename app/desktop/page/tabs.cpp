#include "page/tabs.h"

#include "look/parts.h"
#include "page/place_labels.h"

#include "page/four_handed_page.h"
#include <QTabBar>

namespace adoube {
namespace {

/// Fills the row of tabs from the last tab onwards, so that its first button stands next to that tab.
class RestOfTabRow : public QWidget {
public:
    explicit RestOfTabRow(const QTabWidget& tabs) : tabs_(tabs) {}

    QSize sizeHint() const override {
        return minimumSizeHint().expandedTo({tabs_.width() - tabs_.tabBar()->sizeHint().width(), 0});
    }

private:
    const QTabWidget& tabs_;
};

/// Keeps every title readable. When the tabs no longer fit, only long titles are cut, and then the row
/// scrolls.
class PageTabBar : public QTabBar {
protected:
    QSize minimumTabSizeHint(int index) const override {
        return tabSizeHint(index).boundedTo({18 * grid, QWIDGETSIZE_MAX});
    }
};

} // namespace

Tabs::Tabs(const Actions& actions, GamePageMaker makeGamePage)
    : actions_(actions), makeGamePage_(std::move(makeGamePage)) {
    setTabBar(new PageTabBar);
    tabBar()->setDrawBase(false);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideRight);
    tabBar()->setObjectName("pages");
    tabBar()->setExpanding(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::NoFocus);

    auto* rest = new RestOfTabRow(*this);
    QHBoxLayout* row = makeRow(rest, 0);
    row->setContentsMargins(grid / 2, grid / 2, grid, grid / 2);
    QToolButton* plus = makeToolButton(actions[Command::NewTab]);
    plus->setIconSize({2 * grid, 2 * grid});
    plus->setFocusPolicy(Qt::NoFocus);
    row->addWidget(plus);
    row->addStretch();
    setCornerWidget(rest);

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

void Tabs::addToTabRow(QWidget* widget) {
    cornerWidget()->layout()->addWidget(widget);
}

QList<Page*> Tabs::pages() const {
    QList<Page*> all;
    // Removing a tab shows the next page while count() is still one too high.
    for (int index = 0; widget(index) != nullptr; ++index)
        all << &page(index);
    return all;
}

void Tabs::addPage(Page* page) {
    insertPage(count(), page);
}

void Tabs::openPage(Page* page) {
    QList<Page*> candidates = pages();
    if (count() > 0)
        candidates.prepend(&current());
    if (const auto old = std::ranges::find_if(candidates, &Page::isReplaceable); old != candidates.end())
        replacePage(**old, page);
    else
        addPage(page);
}

void Tabs::removePage(Page& page) {
    if (indexOf(&page) < 0)
        return;
    if (count() == 1) {
        emit lastPageClosing();
        current().notices().inheritFrom(page.notices());
    }
    removeTab(indexOf(&page));
    page.noteClosed();
    if (qobject_cast<GamePage*>(&page) != nullptr || qobject_cast<FourHandedPage*>(&page) != nullptr)
        emit gamePageRemoved();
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
    GamePage* added = makeGamePage();
    addPage(added);
    return *added;
}

GamePage& Tabs::freeGamePage() {
    if (count() == 0 || !current().isReplaceable())
        return addGamePage();
    if (currentGamePage() == nullptr)
        replacePage(current(), makeGamePage());
    return *currentGamePage();
}

GamePage* Tabs::makeGamePage() {
    GamePage* made = makeGamePage_();
    emit gamePageAdded(made);
    return made;
}

void Tabs::insertPage(int index, Page* page) {
    connect(page, &Page::stateChanged, this, [this, page] {
        refreshTab(*page);
        if (page == currentWidget())
            emit stateChanged();
    });
    setCurrentIndex(insertTab(index, page, {}));
    refreshTab(*page);
}

void Tabs::replacePage(Page& old, Page* page) {
    page->notices().inheritFrom(old.notices());
    insertPage(indexOf(&old), page);
    removePage(old);
}

void Tabs::refreshTab(Page& page) {
    const int index = indexOf(&page);
    if (index < 0)
        return;
    const QString title = fontMetrics().elidedText(page.title(), Qt::ElideRight, 32 * grid);
    if (const QString text = withoutMnemonic(page.isModified() ? "• " + title : title);
        text != tabText(index))
        setTabText(index, text);
    if (const QIcon icon = actions_[PlaceLabel::of(page.place()).command]->icon();
        icon.cacheKey() != tabIcon(index).cacheKey())
        setTabIcon(index, icon);
    setTabToolTip(index, asPlainToolTip(page.description()));
}

} // namespace adoube
