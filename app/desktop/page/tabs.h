#pragma once

#include "page/game_page.h"

#include <QTabWidget>

namespace adoube {

/// The window's open pages. It starts empty, so add a page before calling current(). From then on there is
/// always at least one, and the tab bar shows only when there are more.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    /// Creates an unused game page, which is one that has nothing in it yet. Tabs then owns it.
    using GamePageMaker = std::function<GamePage*()>;

    explicit Tabs(GamePageMaker makeGamePage);
    ~Tabs() override;

    Page& current() const { return page(currentIndex()); }
    Page& page(int index) const { return *qobject_cast<Page*>(widget(index)); }
    /// Returns all pages, in the order of their tabs.
    QList<Page*> pages() const;
    /// Takes ownership of the page, and makes it current.
    void addPage(Page* page);
    /// Removes the page without asking, and deletes it once control returns to the event loop. If it was the
    /// only page, a new game page takes its place.
    void removePage(Page& page);

    /// Returns the current page, or null if it is not a game page.
    GamePage* currentGamePage() const { return qobject_cast<GamePage*>(currentWidget()); }
    QList<GamePage*> gamePages() const;
    /// Adds an unused game page, and makes it current.
    GamePage& addGamePage();
    /// Returns the current page if it is an unused game page, and otherwise adds a new one.
    GamePage& freeGamePage();

signals:
    /// Emitted for each new game page just before it gets its tab, so that others can connect to it.
    void gamePageAdded(adoube::GamePage* page);
    /// Emitted when another page has become current, or the current page's state has changed.
    void stateChanged();

private:
    void refreshTab(Page& page);

    GamePageMaker makeGamePage_;
};

} // namespace adoube
