#pragma once

#include "engines/engine_spec.h"

#include <vector>

namespace adoube {

/// Returns the full path of a program, or an empty string if it is not found. Looks on PATH, then in
/// folders such as /usr/games and Homebrew's, which are often not on it.
QString findProgram(const QString& name);

/// Returns the full path of a program whose name begins with `name`, as in "stockfish-windows-x86-64.exe", or
/// an empty string. Looks in `folder`, and in those of its subfolders that begin with the name too.
QString findUnpackedProgram(const QString& name, const QString& folder);

/// Returns those of a fixed list of well-known engines that are installed, Stockfish first. No engine is run,
/// but the call may block on a slow disk.
std::vector<EngineSpec> findEngines();

} // namespace adoube
