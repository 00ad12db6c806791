#include "page/panel_host.h"

#include "look/parts.h"
#include "page/panel_tabs.h"

#include <QApplication>
#include <QPointer>
#include <QSplitter>

namespace adoube {
namespace {

bool hasSameGroups(const PanelArrangement& one, const PanelArrangement& other) {
    return std::ranges::equal(one, other, [](const auto& left, const auto& right) {
        return std::ranges::equal(left, right, {}, &PanelGroup::panels, &PanelGroup::panels);
    });
}

} // namespace

PanelHost::PanelHost(Settings& settings) : settings_(settings) {
    // The width decides the number of columns, so the columns must not decide the width.
    makeColumn(this, 0)->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&settings, &Settings::hiddenPanelsChanged, this, [this] {
        emit panelsChanged();
        arrange();
    });
}

int PanelHost::widthFor(int columns) {
    // A single column is wider, because it holds the tabs of all the panels.
    return columns == 1 ? 42 * grid : columns * 39 * grid - grid;
}

void PanelHost::addPanel(Panel panel, QWidget* widget) {
    widgets_[panel] = widget;
    titles_[panel] = PanelLabel::of(panel).name;
    widget->setParent(this);
    widget->hide();
}

void PanelHost::setOffered(const std::set<Panel>& panels) {
    if (std::exchange(offered_, panels) == panels)
        return;
    emit panelsChanged();
    arrange();
}

void PanelHost::setTitle(Panel panel, const QString& title) {
    titles_[panel] = title;
    for (PanelTabs* tabs : findChildren<PanelTabs*>())
        tabs->setTitle(panel, title);
}

void PanelHost::bringToFront(Panel panel) {
    for (PanelTabs* tabs : findChildren<PanelTabs*>())
        tabs->bringToFront(panel);
    noteInFront(panel);
}

void PanelHost::reopen(Panel panel) {
    settings_.setPanelHidden(PanelLabel::of(panel).key, false);
    bringToFront(panel);
}

void PanelHost::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

bool PanelHost::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* handle = qobject_cast<QSplitterHandle*>(watched);
        handle != nullptr && event->type() == QEvent::MouseButtonRelease)
        settings_.setLayoutState(handle->splitter()->objectName(), handle->splitter()->saveState());
    return false;
}

std::set<Panel> PanelHost::shownPanels() const {
    std::set<Panel> shown = offered_;
    std::erase_if(shown, [hidden = settings_.hiddenPanels()](Panel panel) {
        const PanelLabel label = PanelLabel::of(panel);
        return label.isClosable && hidden.contains(label.key);
    });
    return shown;
}

void PanelHost::arrange() {
    int fitting = 1;
    while (widthFor(fitting + 1) <= width())
        ++fitting;
    // The parent's height is used, so that a notice above the panels does not rearrange them.
    PanelArrangement wanted =
        arrangePanels(shownPanels(), fitting, parentWidget() ? parentWidget()->height() : height());
    if (hasSameGroups(wanted, arrangement_))
        return;
    arrangement_ = std::move(wanted);

    const QPointer focused =
        isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : nullptr;
    if (QSplitter* old = std::exchange(columns_, nullptr)) {
        for (PanelTabs* tabs : old->findChildren<PanelTabs*>())
            tabs->disconnect(this);
        old->hide();
        for (const auto& [panel, widget] : widgets_) {
            widget->setParent(this);
            widget->hide();
        }
        // It is deleted later, because a click on one of its buttons may have led here.
        old->setParent(nullptr);
        old->deleteLater();
        connect(this, &QObject::destroyed, old, [old] { delete old; });
    }
    columns_ = new QSplitter(Qt::Horizontal);
    for (const std::vector<PanelGroup>& groups : arrangement_)
        columns_->addWidget(makeColumnOf(groups));
    restoreSizes(*columns_, QString("columns%1").arg(columns_->count()),
                 QList<int>(columns_->count(), width()));
    layout()->addWidget(columns_);
    columns_->show();
    if (focused && focused->isVisible())
        focused->setFocus();
}

QSplitter* PanelHost::makeColumnOf(const std::vector<PanelGroup>& groups) {
    auto* column = new QSplitter(Qt::Vertical);
    QStringList keys;
    QList<int> heights;
    for (const PanelGroup& group : groups) {
        column->addWidget(makeGroup(group));
        keys << PanelLabel::of(group.panels.front()).key;
        // QSplitter scales sizes that are far too large in proportion, and then ignores the size hints.
        heights << 16 * group.height;
    }
    restoreSizes(*column, arrangement_.size() == 1 && groups.size() == 2 ? "sidePane" : keys.join('-'),
                 heights);
    return column;
}

QWidget* PanelHost::makeGroup(const PanelGroup& group) {
    if (group.panels.front() == Panel::Moves) {
        widgets_[Panel::Moves]->show();
        return widgets_[Panel::Moves];
    }
    auto* tabs =
        new PanelTabs(arrangement_.size() > 1 ? PanelTabs::Closing::Offered : PanelTabs::Closing::NotOffered);
    for (const Panel panel : group.panels)
        tabs->addPanel(panel, widgets_[panel], titles_[panel]);
    for (const Panel panel : history_)
        tabs->bringToFront(panel);
    connect(tabs, &PanelTabs::frontChanged, this, &PanelHost::noteInFront);
    connect(tabs, &PanelTabs::closeWanted, this,
            [this](Panel panel) { settings_.setPanelHidden(PanelLabel::of(panel).key, true); });
    return tabs;
}

void PanelHost::restoreSizes(QSplitter& splitter, const QString& name, const QList<int>& sizes) {
    splitter.setObjectName(name);
    if (!splitter.restoreState(settings_.layoutState(name)))
        splitter.setSizes(sizes);
    splitter.setChildrenCollapsible(false);
    splitter.setHandleWidth(grid);
    for (int index = 1; index < splitter.count(); ++index)
        splitter.handle(index)->installEventFilter(this);
}

void PanelHost::noteInFront(Panel panel) {
    std::erase(history_, panel);
    history_.push_back(panel);
    // In a single column, the explorer and the game list need more height, which the moves give up.
    auto* column = findChild<QSplitter*>("sidePane");
    if (column == nullptr || !column->isVisible() || (panel != Panel::Explorer && panel != Panel::Games))
        return;
    const int both = column->height() - grid;
    if (const int forMoves = std::max(both * 48 / 100, 32 * grid); column->sizes().front() > forMoves)
        column->setSizes({forMoves, both - forMoves});
}

} // namespace adoube
