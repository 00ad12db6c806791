#pragma once

#include "settings/new_game_choice.h"
#include "settings/preferences.h"

#include <QSettings>
#include <QTimer>

namespace adoube {

struct WindowLayout {
    QByteArray geometry;
    QByteArray sidePane;
};

struct AnalysisChoice {
    static constexpr int mostLines = 5;

    QString engine; ///< by name; empty for the strongest that is installed
    int lineCount = 3;
};

/// All that the program remembers between runs, apart from games and progress. Choices are stored by name, so
/// that their enums may change.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& path);

    QString path() const { return file_.fileName(); }
    /// Where the file was copied, if it was found damaged: writing it again drops what could not be read.
    const std::optional<QString>& damagedCopy() const { return damagedCopy_; }

    Preferences preferences() const;
    void setPreferences(const Preferences& preferences);

    Notation notation() const;

    NewGameChoice newGameChoice() const;
    void setNewGameChoice(const NewGameChoice& choice);

    /// Those that the user added, and the options of the others, which have no command here.
    std::vector<EngineSpec> engines() const;
    void setEngines(const std::vector<EngineSpec>& engines);
    AnalysisChoice analysisChoice() const;
    void setAnalysisChoice(const AnalysisChoice& choice);

    /// The latest first.
    QStringList recentFiles() const;
    void noteRecentFile(const QString& path);
    void forgetRecentFile(const QString& path);

    /// The explorer's; empty for none.
    QString referenceFile() const;
    void setReferenceFile(const QString& path);

    WindowLayout layout() const;
    void setLayout(const WindowLayout& layout);

signals:
    void preferencesChanged();
    void notationChanged();
    void enginesChanged();
    void recentFilesChanged();
    /// The file could not be written, so changes will be lost when the program ends. Emitted once.
    void writeFailed();

private:
    bool isDamaged() const;
    void flush();
    QJsonArray storedList(const QString& key) const;
    void storeList(const QString& key, const QJsonArray& list);
    void store(const QString& key, const QVariant& value);

    QSettings file_;
    std::optional<QString> damagedCopy_;
    QTimer flushDue_;
    bool hasFailed_ = false;
};

} // namespace adoube
