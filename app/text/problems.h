#pragma once

#include "notation/san.h"
#include "pgn/problem.h"
#include "storage/file_error.h"

#include <QString>

/// Translated sentences in plain text. They quote the user's own text, so never show them as rich text.
namespace adoube {

/// The cause, without the place.
QString describe(const PgnProblem& problem);
QString describe(const FenError& error);
QString describe(const SetupError& error);
/// Names the file.
QString describe(const FileError& error);
QString describe(MoveError error, const QString& typed);

} // namespace adoube
