#pragma once

#include "notation/san.h"
#include "pgn/problem.h"
#include "storage/file_error.h"

#include <QString>

/// These functions turn errors into translated sentences in plain text. They quote the user's own text, so
/// never show them as rich text.
namespace adoube {

/// Gives the cause, without the line and column.
QString describe(const PgnProblem& problem);
QString describe(const FenError& error);
QString describe(const SetupError& error);
/// The sentence names the file.
QString describe(const FileError& error);
/// `typed` is the text that was rejected as a move.
QString describe(MoveError error, const QString& typed);

} // namespace adoube
