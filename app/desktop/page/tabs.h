#pragma once

#include "page/game_page.h"

#include <QTabWidget>

namespace adoube {

/// The window's open pages, with a "+" button after the last tab. It starts empty, so add a page before
/// calling current(). From then on there is always at least one.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    /// Creates an unused game page, which is one that has nothing in it yet. Tabs then owns it.
    using GamePageMaker = std::function<GamePage*()>;

    Tabs(const Actions& actions, GamePageMaker makeGamePage);
    ~Tabs() override;

    /// Takes ownership of a widget, and shows it at the far end of the row of tabs.
    void addToTabRow(QWidget* widget);

    Page& current() const { return page(currentIndex()); }
    Page& page(int index) const { return *qobject_cast<Page*>(widget(index)); }
    /// Returns all pages, in the order of their tabs.
    QList<Page*> pages() const;
    /// Takes ownership of the page, and makes it current in a new tab.
    void addPage(Page* page);
    /// Like addPage(), but the page takes the tab of a replaceable page if there is one, the current page
    /// before any other.
    void openPage(Page* page);
    /// Removes the page without asking, and deletes it once control returns to the event loop.
    void removePage(Page& page);

    /// Returns the current page, or null if it is not a game page.
    GamePage* currentGamePage() const { return qobject_cast<GamePage*>(currentWidget()); }
    QList<GamePage*> gamePages() const;
    /// Adds an unused game page in a new tab, and makes it current.
    GamePage& addGamePage();
    /// Returns an unused game page, which is current. If the current page was replaceable, it has that page's
    /// tab.
    GamePage& freeGamePage();

signals:
    /// Emitted for each new game page just before it gets its tab, so that others can connect to it.
    void gamePageAdded(adoube::GamePage* page);
    /// Emitted when a game page or a four-handed page has lost its tab.
    void gamePageRemoved();
    /// Emitted before the only page is removed. A receiver must add another.
    void lastPageClosing();
    /// Emitted when another page has become current, or the current page's state has changed.
    void stateChanged();

private:
    GamePage* makeGamePage();
    void insertPage(int index, Page* page);
    void replacePage(Page& old, Page* page);
    void refreshTab(Page& page);

    const Actions& actions_;
    GamePageMaker makeGamePage_;
};

} // namespace adoube
