#pragma once

#include "online/servers.h"
#include "settings/bookmark.h"
#include "settings/new_game_choice.h"
#include "settings/online_memory.h"
#include "settings/preferences.h"
#include "settings/stored_tab.h"

#include "settings/four_handed_choice.h"
#include <QSettings>
#include <QTimer>

namespace adoube {

/// Which engine analyses, and how many lines it shows.
struct AnalysisChoice {
    static constexpr int maxLines = 5;

    /// The engine's name. Empty means the default that EngineRegistry::analysisEngine() picks.
    QString engine;
    /// The number of best lines to show (MultiPV), from 1 to `maxLines`.
    int lineCount = 3;
};

/// Whose games the Insights page shows.
struct InsightsChoice {
    QString file;   ///< Empty means My games.
    QString player; ///< Empty means the user, or else the player with the most games.
};

/// Everything that the program remembers between runs, apart from games and progress, in one INI file. The
/// window owns it and uses it on the main thread. Changes are written when control returns to the event loop.
/// Enum values are stored by name. The tables of names in settings.cpp must be kept in the order of the
/// enumerators.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& path);

    QString path() const { return file_.fileName(); }
    /// The path of a backup copy, if the file was found damaged at startup. The copy is made because
    /// rewriting the file drops whatever could not be read.
    const std::optional<QString>& damagedCopy() const { return damagedCopy_; }

    Preferences preferences() const;
    void setPreferences(const Preferences& preferences);

    /// Returns the same as preferences().notation, without reading the other preferences.
    Notation notation() const;

    /// Returns the answers last given on the new-game page, except `wantsSetupError`, which is not stored.
    NewGameChoice newGameChoice() const;
    void setNewGameChoice(const NewGameChoice& choice);

    FourHandedChoice fourHandedChoice() const;
    void setFourHandedChoice(const FourHandedChoice& choice);

    /// Returns the engines that the user added. The list also has an entry without a command for each
    /// built-in or installed engine whose options the user has changed.
    std::vector<EngineSpec> engines() const;
    void setEngines(const std::vector<EngineSpec>& engines);
    AnalysisChoice analysisChoice() const;
    void setAnalysisChoice(const AnalysisChoice& choice);
    /// Returns the rating of the player whose likely moves are shown.
    Elo likelyRating() const;
    void setLikelyRating(Elo rating);

    /// Returns the paths of the last few files that were opened or saved, most recent first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void removeRecentFile(const QString& path);
    /// Returns the paths of the files that the Games page shows as the user's collections, the oldest first.
    QStringList collections() const;
    void addCollection(const QString& path);
    void removeCollection(const QString& path);
    /// Returns the books that have been read, the latest first.
    std::vector<Bookmark> bookmarks() const;
    /// A book that has not been read gets a bookmark at its start.
    Bookmark bookmarkOf(const QString& path) const;
    void setBookmark(const Bookmark& mark);

    OnlineMemory online() const;
    void changeOnline(const std::function<void(OnlineMemory&)>& change);
    /// Returns `usual` with any address that the settings file gives instead.
    Servers servers(Servers usual) const;

    InsightsChoice insightsChoice() const;
    void setInsightsChoice(const InsightsChoice& choice);

    /// Returns the path of the opening explorer's reference file, or an empty string if none is chosen.
    QString referenceFile() const;
    void setReferenceFile(const QString& path);

    /// Returns the folder of the Syzygy endgame tables, or an empty string if none is chosen.
    QString tableFolder() const;
    void setTableFolder(const QString& path);

    /// Returns the paths of the last few files of puzzles that were opened, most recent first.
    QStringList puzzleFiles() const;
    void setPuzzleFiles(const QStringList& paths);

    /// Returns what Qt saved of one part of the window's layout: "geometry" for the window itself, or the
    /// name of a splitter. It is empty if nothing has been stored.
    QByteArray layoutState(const QString& part) const;
    void setLayoutState(const QString& part, const QByteArray& state);
    /// Returns the stored names of the panels that the user has closed.
    QStringList hiddenPanels() const;
    void setPanelHidden(const QString& name, bool isHidden);

    /// Returns the tabs that were open when a window was last closed, and forgets them. So a second window
    /// does not open them again, and neither does the next start if one of them crashes the program.
    std::vector<StoredTab> takeTabs();
    void setTabs(const std::vector<StoredTab>& tabs);

signals:
    void preferencesChanged();
    void notationChanged();
    /// Emitted by setEngines() and setAnalysisChoice().
    void enginesChanged();
    void recentFilesChanged();
    void collectionsChanged();
    void hiddenPanelsChanged();
    void tableFolderChanged();
    /// Emitted the first time that the file cannot be written. Changes will be lost when the program ends.
    void writeFailed();

private:
    bool isDamaged() const;
    void flush();
    /// Reads a value that is stored as a JSON array. A missing or damaged value gives an empty array.
    QJsonArray storedList(const QString& key) const;
    void storeList(const QString& key, const QJsonArray& list);
    void store(const QString& key, const QVariant& value);

    QSettings file_;
    std::optional<QString> damagedCopy_;
    QTimer flushTimer_;
    bool hasFailed_ = false;
};

} // namespace adoube
