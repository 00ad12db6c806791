#pragma once

#include "page/game_page.h"

#include <QTabWidget>

namespace adoube {

/// The window's open pages. There is always at least one, and the tab bar shows only when there are more.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    using GamePageMaker = std::function<GamePage*()>;

    explicit Tabs(GamePageMaker makeGamePage);
    ~Tabs() override;

    Page& current() const { return page(currentIndex()); }
    Page& page(int index) const { return *qobject_cast<Page*>(widget(index)); }
    /// In the order of their tabs.
    QList<Page*> pages() const;
    /// Takes ownership of the page, and makes it current.
    void addPage(Page* page);
    /// Deletes the page without asking. If it was the last, a new game page takes its place.
    void removePage(Page& page);

    /// Null if the current page is of another kind.
    GamePage* currentGamePage() const { return qobject_cast<GamePage*>(currentWidget()); }
    QList<GamePage*> gamePages() const;
    GamePage& addGamePage();
    /// The current page if it is a game page that has not been used yet, and otherwise a new one.
    GamePage& freeGamePage();

signals:
    void gamePageAdded(adoube::GamePage* page);
    /// Another page has become current, or the current page's state has changed.
    void stateChanged();

private:
    void refreshTab(Page& page);

    GamePageMaker makeGamePage_;
};

} // namespace adoube
