#pragma once

#include "engines/engine_probe.h"
#include "look/parts.h"

#include <QDialog>

class QLineEdit;

namespace adoube {

/// Asks for a UCI engine's command, arguments, working folder and name. The dialog starts the engine to test
/// it, and is accepted only once the engine has answered.
class EngineCommandDialog : public QDialog {
    Q_OBJECT

public:
    /// `spec` is the engine to change, or none for a new one.
    EngineCommandDialog(const std::optional<EngineSpec>& spec, QWidget* parent);

    /// Returns the engine as the user described it. It is valid once the dialog has been accepted. If the
    /// user gave no name, it has the name that the engine reported, or else its program's file name.
    const EngineSpec& spec() const { return spec_; }

private:
    void browse();
    void tryEngine();
    void report(const QString& text, Look look);

    EngineSpec spec_;
    EngineProbe probe_;
    /// A sentence that quotes the last line the engine wrote to its standard error, if any.
    QString lastErrorOutput_;
    QLineEdit* program_;
    QLineEdit* arguments_;
    QLineEdit* folder_;
    QLineEdit* name_;
    QLabel* status_;
};

} // namespace adoube
