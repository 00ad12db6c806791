#pragma once

#include "page/panel.h"

#include <QFrame>

#include <map>

class QTabWidget;

namespace adoube {

/// A card that shows a group of panels as tabs. Where there is no room for every name, tabs show their icons
/// instead. PanelHost creates it.
class PanelTabs : public QFrame {
    Q_OBJECT

public:
    /// Without this alias, `Panel` would mean QFrame::Panel here.
    using Panel = adoube::Panel;

    /// With `Closing::Offered` a button closes the panel that is in front.
    enum class Closing : std::uint8_t { Offered, NotOffered };

    explicit PanelTabs(Closing closing);

    /// Gives the panel the next tab. The widget becomes a child of this card.
    void addPanel(Panel panel, QWidget* widget, const QString& title);
    /// This and bringToFront() do nothing if the panel is not in this group.
    void setTitle(Panel panel, const QString& title);
    void bringToFront(Panel panel);

signals:
    /// Emitted when another panel's tab has become current.
    void frontChanged(adoube::Panel panel);
    void closeWanted(adoube::Panel panel);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tab {
        Panel panel = Panel::Moves;
        QString title;
    };

    Panel front() const;
    void fitTabs();

    QTabWidget* tabs_;
    std::vector<Tab> labels_;
};

} // namespace adoube
