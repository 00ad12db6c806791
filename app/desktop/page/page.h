#pragma once

#include "widgets/notice_bar.h"

#include <QWidget>

namespace adoube {

/// The base class of whatever one tab of the window shows. Tabs owns the pages.
class Page : public QWidget {
    Q_OBJECT

public:
    /// The text of the tab.
    virtual QString title() const = 0;
    /// The plain text of the tab's tool tip.
    virtual QString description() const { return title(); }
    /// Whether the window's title names this page. A page with nothing in it yet has no name worth showing.
    virtual bool namesWindow() const { return true; }
    /// Whether the page has unsaved changes.
    virtual bool isModified() const { return false; }
    /// Whether closing the page now would lose nothing.
    virtual bool mayClose() const { return !isModified(); }
    /// Where results and problems are shown while this page is current.
    virtual NoticeBar& notices() const = 0;

    /// Called whenever another page becomes current, even if this one was hidden already.
    virtual void noteHidden() {}
    /// Called when the page has left its tab, just before it is deleted.
    virtual void noteClosed() {}

signals:
    /// Emitted when the title, isModified() or the set of usable commands may have changed.
    void stateChanged();
};

} // namespace adoube
