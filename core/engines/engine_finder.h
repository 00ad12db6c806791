#pragma once

#include "engines/engine_spec.h"

#include <vector>

namespace adoube {

/// Returns the full path of a program, or an empty string if it is not found. Looks on PATH, then in
/// /usr/games and /usr/local/games, which are often not on it.
QString findProgram(const QString& name);

/// Returns those of a fixed list of well-known engines that are installed, Stockfish first. No engine is run,
/// but the call may block on a slow disk.
std::vector<EngineSpec> findEngines();

} // namespace adoube
