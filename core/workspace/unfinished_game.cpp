#include "workspace/unfinished_game.h"

#include "pgn/reader.h"
#include "pgn/writer.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace adoube {
namespace {

constexpr int unfinishedGameVersion = 1;
constexpr ByColor<const char*> sideKeys{{"white", "black"}};

QJsonObject sideToJson(const UnfinishedGame& unfinished, Color color) {
    const PlayerSpec& player = unfinished.pairing.players[color];
    QJsonObject side{{"name", player.name}};
    if (player.engine)
        side["engine"] = toJson(*player.engine);
    if (player.strength)
        side["strength"] = indexOf(*player.strength);
    if (player.style == Style::Romantic)
        side["style"] = "romantic";
    if (player.pace)
        side["paceMs"] = static_cast<qint64>(player.pace->count());
    if (player.replies == Replies::Quick)
        side["quickReplies"] = true;
    if (unfinished.pairing.clocks)
        side["timeControl"] = QString::fromStdString(toText((*unfinished.pairing.clocks)[color]));
    if (unfinished.readings)
        side["remainingMs"] = static_cast<qint64>((*unfinished.readings)[color].count());
    return side;
}

PlayerSpec playerFromJson(const QJsonObject& side) {
    PlayerSpec player{.name = side["name"].toString()};
    if (side.contains("engine"))
        player.engine = engineFromJson(side["engine"].toObject());
    if (side.contains("strength"))
        player.strength = static_cast<Elo>(side["strength"].toInt());
    if (side["style"] == "romantic")
        player.style = Style::Romantic;
    if (side.contains("paceMs"))
        player.pace = std::chrono::milliseconds(std::clamp(side["paceMs"].toInt(), 0, 60'000));
    if (side["quickReplies"].toBool())
        player.replies = Replies::Quick;
    return player;
}

} // namespace

QByteArray toJson(const UnfinishedGame& unfinished) {
    QJsonObject root{{"version", unfinishedGameVersion},
                     {"pgn", QString::fromStdString(writeGame(unfinished.game))}};
    for (const Color color : allColors)
        root[sideKeys[color]] = sideToJson(unfinished, color);
    return QJsonDocument(root).toJson();
}

std::optional<UnfinishedGame> parseUnfinishedGame(const QByteArray& json) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    if (root["version"] != unfinishedGameVersion)
        return std::nullopt;
    ParsedGame parsed = parseGame(root["pgn"].toString().toStdString());
    if (parsed.form == GameForm::Unplayable || !parsed.game.next(NodeId::Root))
        return std::nullopt;
    UnfinishedGame unfinished{.game = std::move(parsed.game)};
    ByColor<TimeControl> controls;
    ClockReadings readings;
    bool timed = true;
    for (const Color color : allColors) {
        const QJsonObject side = root[sideKeys[color]].toObject();
        unfinished.pairing.players[color] = playerFromJson(side);
        const auto control =
            parseTimeControl(side["timeControl"].toString().toStdString(), PeriodUnit::Seconds);
        timed = timed && control;
        controls[color] = control.value_or(TimeControl());
        readings[color] = std::chrono::milliseconds(side["remainingMs"].toInteger());
    }
    if (timed) {
        unfinished.pairing.clocks = controls;
        unfinished.readings = readings;
    }
    return unfinished;
}

} // namespace adoube
