#pragma once

#include "page/game_page.h"

#include <QTabWidget>

namespace adoube {

/// The open pages. There is always one; the bar shows only when there are more.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    using PageMaker = std::function<GamePage*()>;

    explicit Tabs(PageMaker makePage);
    ~Tabs() override;

    GamePage& current() const;
    GamePage& page(int index) const;
    QList<GamePage*> pages() const;

    GamePage& addPage();
    /// The current page if nothing has been done in it; else a new one.
    GamePage& freePage();
    void removePage(GamePage& page);

signals:
    void pageAdded(adoube::GamePage* page);
    /// The current page is another, or its state changed.
    void stateChanged();

private:
    void refreshTab(GamePage& page);

    PageMaker makePage_;
};

} // namespace adoube
