#include "page/panel_tabs.h"

#include "look/icons.h"
#include "look/parts.h"

#include <QAction>
#include <QTabBar>
#include <QTabWidget>

namespace adoube {

PanelTabs::PanelTabs(Closing closing) : tabs_(new QTabWidget) {
    setLook(this, Look::Card);
    // The minimum is low because this widget must shrink to make room for a notice in a small window.
    setMinimumSize(28 * grid, 14 * grid);
    tabs_->tabBar()->setFont(scaledFont(font(), 0.95, QFont::DemiBold));
    tabs_->tabBar()->setExpanding(false);
    tabs_->tabBar()->setObjectName("panels");
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    QVBoxLayout* column = makeColumn(this, grid);
    column->setContentsMargins(grid, grid / 2, grid, grid);
    column->addWidget(tabs_);

    auto* close = new QAction(lineIcon("close", QPalette::PlaceholderText), tr("Close this panel"), this);
    if (closing == Closing::Offered) {
        QToolButton* button = makeToolButton(close);
        button->setIconSize({14, 14});
        button->setFocusPolicy(Qt::NoFocus);
        tabs_->setCornerWidget(button);
    }
    connect(close, &QAction::triggered, this, [this] { emit closeWanted(front()); });
    connect(tabs_, &QTabWidget::currentChanged, this, [this, close](int index) {
        if (index < 0)
            return;
        close->setEnabled(PanelLabel::of(front()).isClosable);
        fitTabs();
        emit frontChanged(front());
    });
}

void PanelTabs::addPanel(Panel panel, QWidget* widget, const QString& title) {
    labels_.push_back({panel, title});
    tabs_->addTab(widget, {});

    fitTabs();
}

void PanelTabs::setTitle(Panel panel, const QString& title) {
    if (const auto tab = std::ranges::find(labels_, panel, &Tab::panel);
        tab != labels_.end() && std::exchange(tab->title, title) != title)
        fitTabs();
}

void PanelTabs::bringToFront(Panel panel) {
    if (const auto tab = std::ranges::find(labels_, panel, &Tab::panel); tab != labels_.end())
        tabs_->setCurrentIndex(static_cast<int>(tab - labels_.begin()));
}

void PanelTabs::resizeEvent(QResizeEvent* /*event*/) {
    fitTabs();
}

Panel PanelTabs::front() const {
    return labels_[static_cast<std::size_t>(tabs_->currentIndex())].panel;
}

void PanelTabs::fitTabs() {
    using enum Panel;
    QTabBar* bar = tabs_->tabBar();
    for (int index = 0; const Tab& tab : labels_) {
        bar->setTabIcon(index, {});
        bar->setTabText(index, tab.title);
        bar->setTabToolTip(index, tab.title);
        bar->setAccessibleTabName(index++, tab.title);
    }
    // The panels that come first here are the first to give up their names. The one in front is the last.
    const int room = width() - 2 * grid - (tabs_->cornerWidget() ? 4 * grid : 0);
    std::array panels{Likely, Problems, Games, Explorer, Tablebase, Notes, Engine, Terms, Review, Doubts};
    std::ranges::stable_partition(panels,
                                  [this](Panel panel) { return labels_.empty() || panel != front(); });
    for (const Panel panel : panels) {
        const auto tab = std::ranges::find(labels_, panel, &Tab::panel);
        if (tab == labels_.end() || bar->sizeHint().width() <= room)
            continue;
        const auto index = static_cast<int>(tab - labels_.begin());
        bar->setTabIcon(index, lineIcon(PanelLabel::of(panel).icon));
        bar->setTabText(index, {});
    }
}

} // namespace adoube
