#include "settings/settings.h"

#include "notation/letters.h"

#include <QDateTime>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace adoube {
namespace {

constexpr int settingsVersion = 1;
constexpr int recentFileCount = 8;
/// These keys hold JSON arrays.
constexpr std::array listKeys{"engines/list", "progress/career"};

template <typename Enum, std::size_t Count>
using StoredNames = EnumArray<Enum, const char*, Count>;

constexpr StoredNames<Theme, 2> themeNames{{"light", "dark"}};
constexpr StoredNames<Notation, 6> notationNames{
    {"algebraic", "figurine", "long", "descriptive", "classic", "prose"}};
constexpr StoredNames<BoardColors, 5> boardColorNames{{"walnut", "green", "blue", "slate", "rose"}};
constexpr StoredNames<Opponent, 3> opponentNames{{"computer", "person", "two-computers"}};
constexpr StoredNames<Level, allLevels.size()> levelNames{{"beginner", "learner", "novice", "improver",
                                                           "casual", "keen", "club", "strong-club", "expert",
                                                           "candidate", "master", "full"}};
constexpr StoredNames<Style, 2> styleNames{{"natural", "romantic"}};
constexpr StoredNames<LawCode, 2> lawCodeNames{{"modern", "club"}};
constexpr StoredNames<PromotionLaw, 2> promotionLawNames{{"any-piece", "lost-piece"}};
constexpr StoredNames<SideChoice, 3> sideNames{{"white", "random", "black"}};
constexpr StoredNames<Variant, 3> variantNames{{"standard", "chess960", "shatranj"}};
constexpr StoredNames<ShatranjStart, 3> shatranjStartNames{
    {"usual", "double-mujannah", "mujannah-mashaikhi"}};
constexpr StoredNames<Pace, 3> paceNames{{"quick", "steady", "slow"}};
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

Settings::Settings(const QString& path) : file_(path, QSettings::IniFormat) {
    flushTimer_.setSingleShot(true);
    connect(&flushTimer_, &QTimer::timeout, this, &Settings::flush);
    if (!isDamaged())
        return;
    damagedCopy_ = path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-hhmmss");
    QFile::copy(path, *damagedCopy_);
    // Writing the file now leaves only what could be read, so that the damage is reported once.
    for (const char* key : listKeys) {
        if (storedList(key).isEmpty())
            file_.remove(key);
    }
    store("version", settingsVersion);
}

bool Settings::isDamaged() const {
    // QSettings parses a section only when it is asked for, so all keys are read to bring out any errors.
    file_.allKeys();
    return file_.status() == QSettings::FormatError || std::ranges::any_of(listKeys, [this](const char* key) {
               return file_.contains(key) &&
                      !QJsonDocument::fromJson(file_.value(key).toString().toUtf8()).isArray();
           });
}

void Settings::flush() {
    // A QSettings reports only its first error. A new one for the same file shares the pending changes, so it
    // does the writing.
    QSettings writer(path(), QSettings::IniFormat);
    writer.sync();
    const bool isRefused =
        writer.status() == QSettings::AccessError || file_.status() == QSettings::AccessError;
    if (isRefused && !std::exchange(hasFailed_, true))
        emit writeFailed();
}

Preferences Settings::preferences() const {
    const Preferences defaults;
    const qint64 pace = file_.value("replay/paceMs", qint64{defaults.autoplayPace.count()}).toLongLong();
    return {
        .theme = storedChoice(themeNames, file_.value("look/theme")),
        .language = file_.value("look/language").toString(),
        .notation = notation(),
        .board = {.colors = storedChoice(boardColorNames, file_.value("board/colors"))
                                .value_or(defaults.board.colors),
                  .pieceFolder = file_.value("board/pieceFolder").toString(),
                  .animated = file_.value("board/animated", defaults.board.animated).toBool(),
                  .alwaysQueen = file_.value("board/alwaysQueen", defaults.board.alwaysQueen).toBool(),
                  .coordinates = file_.value("board/coordinates", defaults.board.coordinates).toBool(),
                  .squareNames = descriptiveStyleOf(notation())},
        .sounds = file_.value("play/sounds", defaults.sounds).toBool(),
        .reviewsFinishedGames = file_.value("play/review").toBool(),
        .playerName = file_.value("play/name").toString(),
        .autoplayPace = std::chrono::milliseconds(std::clamp<qint64>(pace, 10, 60'000)),
    };
}

void Settings::setPreferences(const Preferences& preferences) {
    const Notation oldNotation = notation();
    store("moves/notation", notationNames[preferences.notation]);
    store("look/theme", preferences.theme ? themeNames[*preferences.theme] : "system");
    store("look/language", preferences.language);
    store("board/colors", boardColorNames[preferences.board.colors]);
    store("board/pieceFolder", preferences.board.pieceFolder);
    store("board/animated", preferences.board.animated);
    store("board/alwaysQueen", preferences.board.alwaysQueen);
    store("board/coordinates", preferences.board.coordinates);
    store("play/sounds", preferences.sounds);
    store("play/review", preferences.reviewsFinishedGames);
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
    const NewGameChoice defaults;
    const auto text = [this](const char* key) { return file_.value(key).toString().toStdString(); };
    return {
        .opponent = storedChoice(opponentNames, file_.value("newGame/opponent")).value_or(defaults.opponent),
        .engine = file_.value("newGame/engine").toString(),
        .level = storedChoice(levelNames, file_.value("newGame/level")).value_or(defaults.level),
        .style = storedChoice(styleNames, file_.value("newGame/style")).value_or(defaults.style),
        .side = storedChoice(sideNames, file_.value("newGame/side")).value_or(defaults.side),
        .variant = storedChoice(variantNames, file_.value("newGame/variant")).value_or(defaults.variant),
        .shatranjStart = storedChoice(shatranjStartNames, file_.value("newGame/shatranjStart"))
                             .value_or(defaults.shatranjStart),
        .odds = text("newGame/odds") == oddsName(OddsKind::Custom) ? OddsKind::Custom
                                                                   : parseOddsName(text("newGame/odds")),
        .giver = storedChoice(oddsGiverNames, file_.value("newGame/giver")).value_or(defaults.giver),
        .chosenPieces = squaresNamed(text("newGame/chosenMen")),
        .condition = parseConditionName(text("newGame/condition")),
        .conditionSquare = parseSquare(text("newGame/conditionSquare")).value_or(defaults.conditionSquare),
        .castlesWithoutRook = file_.value("newGame/castlesWithoutRook").toBool(),
        .code = storedChoice(lawCodeNames, file_.value("newGame/laws")).value_or(defaults.code),
        .promotion =
            storedChoice(promotionLawNames, file_.value("newGame/promotion")).value_or(defaults.promotion),
        .time = file_.value("newGame/time").toString(),
        .opponentsTime = file_.value("newGame/opponentsTime").toString(),
        .names = {{file_.value("newGame/whiteName").toString(), file_.value("newGame/blackName").toString()}},
        .turnsBoard = file_.value("newGame/turnsBoard").toBool(),
        .whiteEngine = file_.value("newGame/whiteEngine").toString(),
        .whiteLevel = storedChoice(levelNames, file_.value("newGame/whiteLevel")),
        .pace = storedChoice(paceNames, file_.value("newGame/pace")).value_or(defaults.pace),
        .hasCoach = file_.value("newGame/coach").toBool(),
        .replies = file_.value("newGame/quickReplies").toBool() ? Replies::Quick : Replies::HumanLike,
    };
}

void Settings::setNewGameChoice(const NewGameChoice& choice) {
    store("newGame/opponent", opponentNames[choice.opponent]);
    store("newGame/engine", choice.engine);
    store("newGame/level", levelNames[choice.level]);
    store("newGame/side", sideNames[choice.side]);
    store("newGame/variant", variantNames[choice.variant]);
    store("newGame/style", styleNames[choice.style]);
    store("newGame/odds", QString::fromUtf8(choice.odds ? oddsName(*choice.odds) : ""));
    store("newGame/chosenMen", QString::fromStdString(namesOf(choice.chosenPieces)));
    store("newGame/condition", QString::fromUtf8(choice.condition ? conditionName(*choice.condition) : ""));
    store("newGame/conditionSquare", QString::fromStdString(nameOf(choice.conditionSquare)));
    store("newGame/castlesWithoutRook", choice.castlesWithoutRook);
    store("newGame/laws", lawCodeNames[choice.code]);
    store("newGame/promotion", promotionLawNames[choice.promotion]);
    store("newGame/giver", oddsGiverNames[choice.giver]);
    store("newGame/time", choice.time);
    store("newGame/opponentsTime", choice.opponentsTime);
    store("newGame/whiteName", choice.names[Color::White]);
    store("newGame/blackName", choice.names[Color::Black]);
    store("newGame/turnsBoard", choice.turnsBoard);
    store("newGame/shatranjStart", shatranjStartNames[choice.shatranjStart]);
    store("newGame/whiteEngine", choice.whiteEngine);
    store("newGame/whiteLevel", choice.whiteLevel ? levelNames[*choice.whiteLevel] : "");
    store("newGame/pace", paceNames[choice.pace]);
    store("newGame/coach", choice.hasCoach);
    store("newGame/quickReplies", choice.replies == Replies::Quick);
}

FourHandedChoice Settings::fourHandedChoice() const {
    const QString seats = file_.value("fourHanded/seats", "person easy medium easy").toString();
    return {chaturanga::parseSeats(seats.toStdString()), file_.value("fourHanded/die").toBool()};
}

void Settings::setFourHandedChoice(const FourHandedChoice& choice) {
    store("fourHanded/seats", QString::fromStdString(toText(choice.seats)));
    store("fourHanded/die", choice.hasDie);
}

std::vector<EngineSpec> Settings::engines() const {
    std::vector<EngineSpec> engines;
    for (const auto& entry : storedList("engines/list"))
        engines.push_back(engineFromJson(entry.toObject()));
    return engines;
}

void Settings::setEngines(const std::vector<EngineSpec>& engines) {
    QJsonArray list;
    for (const EngineSpec& engine : engines)
        list << toJson(engine);
    storeList("engines/list", list);
    emit enginesChanged();
}

AnalysisChoice Settings::analysisChoice() const {
    return {file_.value("analysis/engine").toString(),
            std::clamp(file_.value("analysis/lines", AnalysisChoice().lineCount).toInt(), 1,
                       AnalysisChoice::maxLines)};
}

Elo Settings::likelyRating() const {
    return static_cast<Elo>(file_.value("analysis/rating", 1400).toInt());
}

void Settings::setLikelyRating(Elo rating) {
    store("analysis/rating", indexOf(rating));
}

void Settings::setAnalysisChoice(const AnalysisChoice& choice) {
    store("analysis/engine", choice.engine);
    store("analysis/lines", choice.lineCount);
    emit enginesChanged();
}

QStringList Settings::recentFiles() const {
    return file_.value("files/recent").toStringList();
}

void Settings::addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    store("files/recent", paths.mid(0, recentFileCount));
    emit recentFilesChanged();
}

void Settings::removeRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    if (paths.removeAll(path) == 0)
        return;
    store("files/recent", paths);
    emit recentFilesChanged();
}

QStringList Settings::collections() const {
    return file_.value("files/collections").toStringList();
}

void Settings::addCollection(const QString& path) {
    if (collections().contains(path))
        return;
    store("files/collections", collections() << path);
    emit collectionsChanged();
}

void Settings::removeCollection(const QString& path) {
    QStringList paths = collections();
    paths.removeAll(path);
    store("files/collections", paths);
    emit collectionsChanged();
}

std::vector<Bookmark> Settings::bookmarks() const {
    std::vector<Bookmark> marks;
    for (const auto& entry : storedList("files/books"))
        marks.push_back(bookmarkFromJson(entry.toObject()));
    return marks;
}

Bookmark Settings::bookmarkOf(const QString& path) const {
    const std::vector<Bookmark> marks = bookmarks();
    const auto found = std::ranges::find(marks, path, &Bookmark::path);
    return found == marks.end() ? Bookmark{path} : *found;
}

void Settings::setBookmark(const Bookmark& mark) {
    QJsonArray list{toJson(mark)};
    for (const Bookmark& other : bookmarks()) {
        if (other.path != mark.path)
            list << toJson(other);
    }
    storeList("files/books", list);
}

OnlineMemory Settings::online() const {
    const auto words = [this](const char* key) {
        return file_.value(key).toString().split(' ', Qt::SkipEmptyParts);
    };
    return {file_.value("online/user").toString(),
            words("online/unfiledGames"),
            words("online/openGames"),
            words("online/names"),
            file_.value("online/chessCom").toBool(),
            file_.value("online/tablebase").toBool()};
}

void Settings::changeOnline(const std::function<void(OnlineMemory&)>& change) {
    OnlineMemory memory = online();
    change(memory);
    for (QStringList* list : {&memory.unfiledGames, &memory.openGames, &memory.ownNames})
        list->removeDuplicates();
    if (memory == online())
        return;
    store("online/user", memory.lichessUser);
    store("online/unfiledGames", memory.unfiledGames.join(' '));
    store("online/openGames", memory.openGames.join(' '));
    store("online/names", memory.ownNames.join(' '));
    store("online/chessCom", memory.prefersChessCom);
    store("online/tablebase", memory.asksTablebase);
}

Servers Settings::servers(Servers usual) const {
    for (const auto& [key, url] : {std::pair("servers/lichess", &usual.lichess),
                                   {"servers/chessCom", &usual.chessCom},
                                   {"servers/tablebase", &usual.tablebase}}) {
        if (const QUrl given(file_.value(key).toString()); !given.host().isEmpty())
            *url = given;
    }
    return usual;
}

InsightsChoice Settings::insightsChoice() const {
    return {file_.value("insights/file").toString(), file_.value("insights/player").toString()};
}

void Settings::setInsightsChoice(const InsightsChoice& choice) {
    store("insights/file", choice.file);
    store("insights/player", choice.player);
}

QString Settings::tableFolder() const {
    return file_.value("files/syzygy").toString();
}

void Settings::setTableFolder(const QString& path) {
    store("files/syzygy", path);
    emit tableFolderChanged();
    emit enginesChanged();
}

QStringList Settings::puzzleFiles() const {
    return file_.value("files/puzzles").toStringList();
}

void Settings::setPuzzleFiles(const QStringList& paths) {
    constexpr qsizetype most = 4;
    store("files/puzzles", paths.mid(0, most));
}

QString Settings::referenceFile() const {
    return file_.value("files/reference").toString();
}

void Settings::setReferenceFile(const QString& path) {
    store("files/reference", path);
}

QByteArray Settings::layoutState(const QString& part) const {
    return file_.value("layout/" + part).toByteArray();
}

void Settings::setLayoutState(const QString& part, const QByteArray& state) {
    store("layout/" + part, state);
}

QStringList Settings::hiddenPanels() const {
    return file_.value("layout/hiddenPanels").toString().split(' ', Qt::SkipEmptyParts);
}

void Settings::setPanelHidden(const QString& name, bool isHidden) {
    QStringList names = hiddenPanels();
    if (names.contains(name) == isHidden)
        return;
    if (isHidden)
        names << name;
    else
        names.removeAll(name);
    store("layout/hiddenPanels", names.join(' '));
    emit hiddenPanelsChanged();
}

std::vector<StoredTab> Settings::takeTabs() {
    std::vector<StoredTab> tabs;
    for (const auto& entry : storedList("layout/tabs")) {
        if (const auto tab = storedTabFromJson(entry.toObject()))
            tabs.push_back(*tab);
    }
    if (!tabs.empty())
        setTabs({});
    return tabs;
}

void Settings::setTabs(const std::vector<StoredTab>& tabs) {
    QJsonArray list;
    for (const StoredTab& tab : tabs)
        list << toJson(tab);
    storeList("layout/tabs", list);
}

QJsonArray Settings::storedList(const QString& key) const {
    return QJsonDocument::fromJson(file_.value(key).toString().toUtf8()).array();
}

void Settings::storeList(const QString& key, const QJsonArray& list) {
    store(key, QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact)));
}

void Settings::store(const QString& key, const QVariant& value) {
    file_.setValue("version", settingsVersion);
    file_.setValue(key, value);
    flushTimer_.start(0);
}

} // namespace adoube
