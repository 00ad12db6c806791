#pragma once

#include "uci/option_values.h"

#include <QJsonObject>
#include <QStringList>

namespace adoube {

/// How to start an outside engine. No shell reads it.
struct EngineCommand {
    QString program;
    QStringList arguments;
    QString folder; ///< to run in; empty for our own

    bool operator==(const EngineCommand&) const = default;
};

/// An engine as the user knows it. By default, the built-in one.
struct EngineSpec {
    QString name = "Adoube";
    EngineCommand command;
    uci::OptionValues options; ///< those that differ from the engine's defaults

    bool isBuiltIn() const { return command.program.isEmpty(); }
    bool operator==(const EngineSpec&) const = default;
};

/// A program with its arguments, as one line. Double quotes hold a word together; a file that exists needs
/// none.
EngineCommand parseEngineCommand(const QString& line);

/// For the settings and the recovery files.
QJsonObject toJson(const EngineSpec& spec);
EngineSpec engineFromJson(const QJsonObject& json);

} // namespace adoube
