#pragma once

#include "engines/engine_spec.h"

#include <vector>

namespace adoube {

/// Looks on PATH, then in the games folders, which are often not on it. Empty if the program is in neither.
QString findProgram(const QString& name);

/// The installed engines whose names we know, Stockfish first. Nothing is run, but a slow disk may keep it
/// waiting.
std::vector<EngineSpec> findEngines();

} // namespace adoube
