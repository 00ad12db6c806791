#pragma once

#include "engines/engine_probe.h"
#include "settings/engine_registry.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QScrollArea;

namespace adoube {

/// Lists the engines, each with its options and its dialogue. Every change takes effect at once.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    EnginesDialog(EngineRegistry& registry, QWidget* parent);

private:
    QLayout* buildList();
    QLayout* buildDetails();
    QString chosenName() const;
    void refill(const QString& chosen);
    void showEngine();
    void showStarting(const QString& name);
    void showFault(EngineFault fault);
    void showOptions(const uci::Greeting& greeting);
    void showLog();
    void askForCommand(const std::optional<EngineSpec>& changed);

    EngineRegistry& registry_;
    EngineProbe probe_;
    QTimer logDue_;
    QListWidget* list_;
    QPushButton* change_;
    QPushButton* remove_;
    QLabel* title_;
    QLabel* status_;
    QScrollArea* options_;
    QPlainTextEdit* log_;
};

} // namespace adoube
