#pragma once

#include "engines/engine_command.h"

#include <optional>

namespace adoube {

/// Looks on PATH, then in the games folders, which are often not on it.
std::optional<EngineCommand> findStockfish();

} // namespace adoube
