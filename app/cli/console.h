#pragma once

#include "pgn/problem.h"

#include <QString>

#include <cstdint>
#include <string_view>

namespace adoube::cli {

/// The program's exit status: 0, 1 or 2. FaultyInput also covers a failure to write, or of an engine.
enum class Exit : std::uint8_t { Done, FaultyInput, WrongUsage };

/// Writes to standard output. Returns false if the write failed.
bool print(std::string_view utf8);
void printLine(const QString& line);
/// Replaces control characters with spaces, so that text from a file cannot control the terminal.
QString withoutControls(QString text);
/// Prints a line on standard error, with control characters replaced.
void printError(const QString& line);
/// Prints "file:line:column: message" on standard error.
void printErrorAt(const QString& file, TextPlace place, const QString& message);
/// Prints "adoube-cli: message" on standard error, and returns `status`.
Exit fail(Exit status, const QString& message);

} // namespace adoube::cli
