#pragma once

#include "engines/engine_probe.h"
#include "settings/engine_registry.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QScrollArea;

namespace adoube {

/// The dialog for adding, changing and removing engines. It shows the selected engine's UCI options and the
/// log of lines exchanged with it. Every change takes effect at once.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    EnginesDialog(EngineRegistry& registry, QWidget* parent);

private:
    QLayout* buildList();
    QLayout* buildDetails();
    QString chosenName() const;
    /// Rebuilds the list, and selects the engine named `chosen`, or else the first.
    void refill(const QString& chosen);
    void showEngine();
    void showStarting(const QString& name);
    void showFault(EngineFault fault);
    void showOptions(const uci::Handshake& handshake);
    void showLog();
    /// Opens an EngineCommandDialog for the engine `changed`, or for a new engine if there is none.
    void askForCommand(const std::optional<EngineSpec>& changed);

    EngineRegistry& registry_;
    EngineProbe probe_;
    /// Limits how often a growing log is redrawn.
    QTimer logTimer_;
    QListWidget* list_;
    QPushButton* change_;
    QPushButton* remove_;
    QLabel* title_;
    QLabel* status_;
    QScrollArea* options_;
    QPlainTextEdit* log_;
};

} // namespace adoube
