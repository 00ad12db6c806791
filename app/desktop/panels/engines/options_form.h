#pragma once

#include "uci/option.h"

#include <QWidget>

#include <map>

namespace adoube {

/// A field for each option that an engine declares, apart from buttons and those that Adoube sets itself.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    using Values = std::map<std::string, std::string>;

    OptionsForm(const std::vector<uci::Option>& declared, Values chosen);

signals:
    /// With the values that differ from the engine's defaults.
    void edited(const adoube::OptionsForm::Values& chosen);

private:
    /// Null for a kind that has no field.
    QWidget* buildField(const uci::Option& option, const QString& value);
    QWidget* buildText(const uci::Option& option, const QString& value);
    void set(const uci::Option& option, const QString& value);

    Values chosen_;
};

} // namespace adoube
