#pragma once

#include "page/panel_arrangement.h"
#include "settings/settings.h"

#include <QWidget>

#include <map>

class QSplitter;

namespace adoube {

/// Lays out panels in as many columns as its width allows, and folds them into tabs where room is short. It
/// remembers in the settings which panels the user has closed, and where the dividers were dragged to. It
/// knows nothing of what the panels do.
class PanelHost : public QWidget {
    Q_OBJECT

public:
    explicit PanelHost(Settings& settings);

    /// Returns the least width at which that many columns are shown.
    static int widthFor(int columns);
    /// Returns how many columns the panels that are now shown can make use of.
    int columnsWanted() const { return usefulColumns(shownPanels()); }

signals:
    /// Emitted when the set of panels that are shown may have changed.
    void panelsChanged();

protected:
    /// Takes ownership of the widget. Call it once for each Panel, before setOffered().
    void addPanel(Panel panel, QWidget* widget);
    /// Sets the panels that have something to show. Those that the user has closed stay closed.
    void setOffered(const std::set<Panel>& panels);
    void setTitle(Panel panel, const QString& title);
    /// Makes the panel's tab the current one of its group.
    void bringToFront(Panel panel);
    /// Like bringToFront(), but it also opens the panel if the user has closed it.
    void reopen(Panel panel);

    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::set<Panel> shownPanels() const;
    /// Rebuilds the columns, unless the panels would keep their places.
    void arrange();
    QSplitter* makeColumnOf(const std::vector<PanelGroup>& groups);
    QWidget* makeGroup(const PanelGroup& group);
    /// Gives the splitter the sizes that are stored under that name, or else these.
    void restoreSizes(QSplitter& splitter, const QString& name, const QList<int>& sizes);
    void noteInFront(Panel panel);

    Settings& settings_;
    std::map<Panel, QWidget*> widgets_;
    std::map<Panel, QString> titles_;
    std::set<Panel> offered_{Panel::Moves};
    /// The panels that have been in front, the latest last.
    std::vector<Panel> history_;
    PanelArrangement arrangement_;
    QSplitter* columns_ = nullptr;
};

} // namespace adoube
