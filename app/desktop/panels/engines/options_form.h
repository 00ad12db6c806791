#pragma once

#include "uci/option.h"

#include <QWidget>

#include <map>

namespace adoube {

/// A form with a field for each UCI option that an engine declares, apart from buttons and the options that
/// Adoube sets for each search.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    /// Option values, keyed by option name.
    using Values = std::map<std::string, std::string>;

    /// `chosen` has the values that the user has set. The other fields show the engine's defaults.
    OptionsForm(const std::vector<uci::Option>& declared, Values chosen);

signals:
    /// Emitted after each change, with all the values that differ from the engine's defaults.
    void edited(const adoube::OptionsForm::Values& chosen);

private:
    /// Returns null for a type of option that has no field.
    QWidget* buildField(const uci::Option& option, const QString& value);
    QWidget* buildText(const uci::Option& option, const QString& value);
    void set(const uci::Option& option, const QString& value);

    Values chosen_;
};

} // namespace adoube
