#pragma once

#include <QFrame>

class QTabWidget;

namespace adoube {

/// Holds named panels as tabs, and fits the tabs to its width: where there is no room for every name, tabs
/// show their icons instead. It knows nothing of what the panels do.
class PanelHost : public QFrame {
    Q_OBJECT

public:
    /// How a panel's tab is labelled.
    struct Label {
        QWidget* panel = nullptr;
        QString name;
        /// The name of the icon, for lineIcon().
        const char* icon = "";
        /// A panel's tab is hidden while this is false.
        bool isOffered = true;
    };

    PanelHost();

    /// Takes ownership of the panel, and gives it the next tab.
    void addPanel(QWidget* panel);
    /// Labels the tabs of panels that have been added. When room is short, the first labels in this list are
    /// the first to show an icon in place of their name.
    void setLabels(std::vector<Label> labels);
    /// Makes this panel's tab the current one.
    void showPanel(QWidget* panel);

signals:
    /// Emitted when another panel's tab has become current.
    void panelShown(QWidget* panel);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTabs();

    QTabWidget* tabs_;
    std::vector<Label> labels_;
};

} // namespace adoube
