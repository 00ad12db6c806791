#pragma once

#include "engines/engine_probe.h"
#include "look/parts.h"

#include <QDialog>

class QLineEdit;

namespace adoube {

/// Asks how to start an engine, and is accepted only once that engine has answered.
class EngineCommandDialog : public QDialog {
    Q_OBJECT

public:
    /// `spec` is the engine to change, or none for a new one.
    EngineCommandDialog(const std::optional<EngineSpec>& spec, QWidget* parent);

    const EngineSpec& spec() const { return spec_; }

private:
    void browse();
    void tryEngine();
    void report(const QString& text, Look look);

    EngineSpec spec_;
    EngineProbe probe_;
    QString lastComplaint_;
    QLineEdit* program_;
    QLineEdit* arguments_;
    QLineEdit* folder_;
    QLineEdit* name_;
    QLabel* status_;
};

} // namespace adoube
