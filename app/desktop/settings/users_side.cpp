#include "settings/users_side.h"

#include "text/game_labels.h"

namespace adoube {
namespace {

std::optional<Color> onlySideWhoseName(const Tags& tags, const std::function<bool(const QString&)>& fits) {
    const bool isWhite = fits(GameLabels::player(tags, Color::White));
    if (isWhite == fits(GameLabels::player(tags, Color::Black)))
        return std::nullopt;
    return isWhite ? Color::White : Color::Black;
}

} // namespace

QStringList usersNames(const Settings& settings) {
    return QStringList{settings.preferences().playerName.simplified(), "You", NewGameChoice::tr("You")} +
           settings.online().ownNames;
}

std::optional<Color> sideWithUsersName(const Tags& tags, const Settings& settings) {
    const QStringList names = usersNames(settings);
    return onlySideWhoseName(
        tags, [&names](const QString& name) { return names.contains(name, Qt::CaseInsensitive); });
}

std::optional<Color> usersSideInMyGames(const Tags& tags, const Settings& settings,
                                        const EngineRegistry& engines) {
    const auto computer = onlySideWhoseName(tags, [all = engines.all()](const QString& name) {
        return std::ranges::any_of(all, [&name](const EngineSpec& engine) {
            return name == engine.name || name.startsWith(engine.name + " (");
        });
    });
    const auto named = sideWithUsersName(tags, settings);
    return named || !computer ? named : opposite(*computer);
}

} // namespace adoube
