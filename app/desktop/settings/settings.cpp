#include "settings/settings.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace adoube {
namespace {

constexpr int settingsVersion = 1;
constexpr int recentFileCount = 8;

template <typename Enum, std::size_t Count>
using StoredNames = EnumArray<Enum, const char*, Count>;

constexpr StoredNames<Theme, 2> themeNames{{"light", "dark"}};
constexpr StoredNames<Notation, 6> notationNames{
    {"algebraic", "figurine", "long", "descriptive", "classic", "prose"}};
constexpr StoredNames<BoardColors, 5> boardColorNames{{"walnut", "green", "blue", "slate", "rose"}};
constexpr StoredNames<Opponent, 3> opponentNames{{"computer", "person", "two-computers"}};
constexpr StoredNames<Achievement, 3> achievementGroups{
    {"progress/lessons/", "progress/drills/", "progress/guesses/"}};
constexpr StoredNames<Level, 6> levelNames{{"beginner", "novice", "casual", "club", "expert", "full"}};
constexpr StoredNames<SideChoice, 3> sideNames{{"white", "random", "black"}};
constexpr StoredNames<Variant, 2> variantNames{{"standard", "chess960"}};
constexpr StoredNames<Giver, 2> oddsGiverNames{{"opponent", "myself"}};

template <typename Enum, std::size_t Count>
std::optional<Enum> storedChoice(const StoredNames<Enum, Count>& names, const QVariant& stored) {
    for (const Enum value : firstValuesOf<Enum, Count>()) {
        if (stored.toString() == names[value])
            return value;
    }
    return std::nullopt;
}

} // namespace

Settings::Settings(const QString& path) : file_(path, QSettings::IniFormat) {}

Preferences Settings::preferences() const {
    const Preferences usual;
    const qint64 pace = file_.value("replay/paceMs", qint64{usual.autoplayPace.count()}).toLongLong();
    return {
        .theme = storedChoice(themeNames, file_.value("look/theme")),
        .notation = notation(),
        .board = {.colors =
                      storedChoice(boardColorNames, file_.value("board/colors")).value_or(usual.board.colors),
                  .pieceFolder = file_.value("board/pieceFolder").toString(),
                  .animated = file_.value("board/animated", usual.board.animated).toBool(),
                  .alwaysQueen = file_.value("board/alwaysQueen", usual.board.alwaysQueen).toBool(),
                  .coordinates = file_.value("board/coordinates", usual.board.coordinates).toBool(),
                  .squareNames = descriptiveStyleOf(notation())},
        .sounds = file_.value("play/sounds", usual.sounds).toBool(),
        .playerName = file_.value("play/name").toString(),
        .autoplayPace = std::chrono::milliseconds(std::clamp<qint64>(pace, 10, 60'000)),
    };
}

void Settings::setPreferences(const Preferences& preferences) {
    const Notation oldNotation = notation();
    store("moves/notation", notationNames[preferences.notation]);
    store("look/theme", preferences.theme ? themeNames[*preferences.theme] : "system");
    store("board/colors", boardColorNames[preferences.board.colors]);
    store("board/pieceFolder", preferences.board.pieceFolder);
    store("board/animated", preferences.board.animated);
    store("board/alwaysQueen", preferences.board.alwaysQueen);
    store("board/coordinates", preferences.board.coordinates);
    store("play/sounds", preferences.sounds);
    store("play/name", preferences.playerName);
    store("replay/paceMs", qint64{preferences.autoplayPace.count()});
    emit preferencesChanged();
    if (preferences.notation != oldNotation)
        emit notationChanged();
}

Notation Settings::notation() const {
    return storedChoice(notationNames, file_.value("moves/notation")).value_or(Notation::Algebraic);
}

NewGameChoice Settings::newGameChoice() const {
    const NewGameChoice usual;
    return {
        .opponent = storedChoice(opponentNames, file_.value("newGame/opponent")).value_or(usual.opponent),
        .engine = file_.value("newGame/engine").toString(),
        .level = storedChoice(levelNames, file_.value("newGame/level")).value_or(usual.level),
        .side = storedChoice(sideNames, file_.value("newGame/side")).value_or(usual.side),
        .variant = storedChoice(variantNames, file_.value("newGame/variant")).value_or(usual.variant),
        .odds = parseOddsName(file_.value("newGame/odds").toString().toStdString()),
        .giver = storedChoice(oddsGiverNames, file_.value("newGame/giver")).value_or(usual.giver),
        .time = file_.value("newGame/time").toString(),
        .opponentsTime = file_.value("newGame/opponentsTime").toString(),
    };
}

void Settings::setNewGameChoice(const NewGameChoice& choice) {
    store("newGame/opponent", opponentNames[choice.opponent]);
    store("newGame/engine", choice.engine);
    store("newGame/level", levelNames[choice.level]);
    store("newGame/side", sideNames[choice.side]);
    store("newGame/variant", variantNames[choice.variant]);
    store("newGame/odds",
          choice.odds ? QString::fromStdString(std::string(oddsName(*choice.odds))) : QString());
    store("newGame/giver", oddsGiverNames[choice.giver]);
    store("newGame/time", choice.time);
    store("newGame/opponentsTime", choice.opponentsTime);
}

std::vector<EngineSpec> Settings::engines() const {
    std::vector<EngineSpec> engines;
    for (const auto& entry : QJsonDocument::fromJson(file_.value("engines/list").toString().toUtf8()).array())
        engines.push_back(engineFromJson(entry.toObject()));
    return engines;
}

void Settings::setEngines(const std::vector<EngineSpec>& engines) {
    QJsonArray list;
    for (const EngineSpec& engine : engines)
        list << toJson(engine);
    store("engines/list", QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact)));
    emit enginesChanged();
}

AnalysisChoice Settings::analysisChoice() const {
    return {file_.value("analysis/engine").toString(),
            std::clamp(file_.value("analysis/lines", AnalysisChoice().lineCount).toInt(), 1,
                       AnalysisChoice::mostLines)};
}

void Settings::setAnalysisChoice(const AnalysisChoice& choice) {
    store("analysis/engine", choice.engine);
    store("analysis/lines", choice.lineCount);
    emit enginesChanged();
}

std::optional<int> Settings::progress(Achievement kind, const QString& key) const {
    const QVariant value = file_.value(achievementGroups[kind] + key);
    return value.isValid() ? std::optional(value.toInt()) : std::nullopt;
}

void Settings::noteProgress(Achievement kind, const QString& key, int value) {
    store(achievementGroups[kind] + key, std::max(value, progress(kind, key).value_or(value)));
}

QStringList Settings::recentFiles() const {
    return file_.value("files/recent").toStringList();
}

void Settings::noteRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    store("files/recent", paths.mid(0, recentFileCount));
    emit recentFilesChanged();
}

void Settings::forgetRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    if (paths.removeAll(path) == 0)
        return;
    store("files/recent", paths);
    emit recentFilesChanged();
}

WindowLayout Settings::layout() const {
    return {file_.value("layout/geometry").toByteArray(), file_.value("layout/sidePane").toByteArray()};
}

void Settings::setLayout(const WindowLayout& layout) {
    store("layout/geometry", layout.geometry);
    store("layout/sidePane", layout.sidePane);
}

void Settings::store(const QString& key, const QVariant& value) {
    file_.setValue("version", settingsVersion);
    file_.setValue(key, value);
}

} // namespace adoube
