#pragma once

#include "play/new_game_choice.h"
#include "settings/preferences.h"

#include <QSettings>

namespace adoube {

struct WindowLayout {
    QByteArray geometry;
    QByteArray sidePane;
};

/// All that the program remembers between runs, apart from games. Choices are stored by name, so that
/// their enums may change.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& path);

    Preferences preferences() const;
    void setPreferences(const Preferences& preferences);

    Notation notation() const;

    NewGameChoice newGameChoice() const;
    void setNewGameChoice(const NewGameChoice& choice);

    /// The latest first.
    QStringList recentFiles() const;
    void noteRecentFile(const QString& path);
    void forgetRecentFile(const QString& path);

    WindowLayout layout() const;
    void setLayout(const WindowLayout& layout);

signals:
    void preferencesChanged();
    void notationChanged();
    void recentFilesChanged();

private:
    void store(const char* key, const QVariant& value);

    QSettings file_;
};

} // namespace adoube
