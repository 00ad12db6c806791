#include "page/panel_host.h"

#include "look/icons.h"
#include "look/parts.h"

#include <QTabBar>
#include <QTabWidget>

namespace adoube {

PanelHost::PanelHost() : tabs_(new QTabWidget) {
    setLook(this, Look::Card);
    // The minimum is low because this widget must shrink to make room for a notice in a small window.
    setMinimumHeight(16 * grid);
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setFont(scaledFont(font(), 0.95, QFont::DemiBold));
    tabs_->tabBar()->setExpanding(false);
    tabs_->tabBar()->setObjectName("panels");
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    makeColumn(this, grid)->addWidget(tabs_);
    connect(tabs_, &QTabWidget::currentChanged, this, [this] { emit panelShown(tabs_->currentWidget()); });
}

void PanelHost::addPanel(QWidget* panel) {
    tabs_->addTab(panel, {});
}

void PanelHost::setLabels(std::vector<Label> labels) {
    labels_ = std::move(labels);
    fitTabs();
}

void PanelHost::showPanel(QWidget* panel) {
    tabs_->setCurrentWidget(panel);
}

void PanelHost::resizeEvent(QResizeEvent* /*event*/) {
    fitTabs();
}

void PanelHost::fitTabs() {
    QTabBar* bar = tabs_->tabBar();
    const auto widthOf = [bar](const Label& label, bool showsName) {
        const int content = showsName ? bar->fontMetrics().horizontalAdvance(label.name) : 3 * grid;
        return label.isOffered ? content + 3 * grid / 2 : 0;
    };
    int spare = width() - 2 * grid;
    for (const Label& label : labels_)
        spare -= widthOf(label, true);
    for (const Label& label : labels_) {
        spare += widthOf(label, true);
        const bool showsName = spare >= widthOf(label, true);
        spare -= widthOf(label, showsName);
        const int index = tabs_->indexOf(label.panel);
        const QString text = showsName ? label.name : QString();
        if (bar->isTabVisible(index) == label.isOffered && bar->tabText(index) == text &&
            bar->tabToolTip(index) == label.name)
            continue;
        tabs_->setTabVisible(index, label.isOffered);
        tabs_->setTabIcon(index, showsName ? QIcon() : lineIcon(label.icon));
        tabs_->setTabText(index, text);
        bar->setTabToolTip(index, label.name);
        bar->setAccessibleTabName(index, label.name);
    }
}

} // namespace adoube
