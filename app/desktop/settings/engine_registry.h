#pragma once

#include "engines/engine_log.h"
#include "settings/settings.h"

class QThreadPool;

namespace adoube {

/// The engines that can be chosen: the built-in one, those that are installed, and those that the user added.
class EngineRegistry : public QObject {
    Q_OBJECT

public:
    /// Looks for installed engines in the background.
    EngineRegistry(Settings& settings, QThreadPool& pool);

    bool hasSearched() const { return installed_.has_value(); }
    /// The built-in one first. No two have the same name.
    std::vector<EngineSpec> all() const;
    /// The built-in one, if there is none of that name.
    EngineSpec named(const QString& name) const;
    /// The one for analysis, reviews and exercises.
    EngineSpec analyst() const;

    bool isAdded(const QString& name) const;
    /// In place of the added engine named `replaced`, if any. Returns its name, with a number if that was
    /// taken.
    QString add(EngineSpec spec, const QString& replaced = {});
    void remove(const QString& name);
    void setOptions(const QString& name, const std::map<std::string, std::string>& options);

    EngineLog& log() { return log_; }
    /// Makes the same engines, and has their dialogue logged.
    EngineFactory logged(EngineFactory factory);

signals:
    /// The engines changed, or the choice among them.
    void changed();

private:
    Settings& settings_;
    std::optional<std::vector<EngineSpec>> installed_;
    EngineLog log_;
};

} // namespace adoube
