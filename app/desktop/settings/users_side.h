#pragma once

#include "settings/engine_registry.h"

namespace adoube {

/// Returns the name in the user's preferences, which may be empty, and "You" in English and as translated.
QStringList usersNames(const Settings& settings);

/// Returns the colour of the one player who has one of those names.
std::optional<Color> sideWithUsersName(const Tags& tags, const Settings& settings);

/// Returns the colour that the user had in a game of My games: the side with the user's name, or else the
/// side that faced a known engine, or else nothing.
std::optional<Color> usersSideInMyGames(const Tags& tags, const Settings& settings,
                                        const EngineRegistry& engines);

} // namespace adoube
