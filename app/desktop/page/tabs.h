#pragma once

#include "page/game_page.h"

#include <QTabWidget>

namespace adoube {

/// The window's open pages. There is always at least one, and the tab bar shows only when there are more.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    /// Creates an unused game page, which Tabs then owns.
    using GamePageMaker = std::function<GamePage*()>;

    explicit Tabs(GamePageMaker makeGamePage);
    ~Tabs() override;

    Page& current() const { return page(currentIndex()); }
    Page& page(int index) const { return *qobject_cast<Page*>(widget(index)); }
    /// Returns all pages, in the order of their tabs.
    QList<Page*> pages() const;
    /// Takes ownership of the page, and makes it current.
    void addPage(Page* page);
    /// Deletes the page without asking. If it was the last, a new game page takes its place.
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
