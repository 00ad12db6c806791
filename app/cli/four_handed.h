#pragma once

#include "chaturanga/position.h"
#include "cli/command.h"

namespace adoube::cli {

/// Returns the position of four-handed chaturanga that is given with --fen, or else the start. For a bad one
/// it prints an error and returns the exit status.
Expected<chaturanga::Position, Exit> fourHandedStartFrom(const QCommandLineParser& arguments);

/// Does the work of `position --variant four-handed`. `moves` has no move numbers.
Exit describeFourHandedPosition(const QCommandLineParser& arguments, const QStringList& moves);

} // namespace adoube::cli
