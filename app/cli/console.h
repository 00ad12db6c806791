#pragma once

#include "pgn/problem.h"

#include <QString>

#include <cstdint>
#include <string_view>

namespace adoube::cli {

enum class Exit : std::uint8_t { Done, FaultyInput, WrongUsage };

/// To standard output. False once that has failed.
bool print(std::string_view utf8);
void printLine(const QString& line);
/// Keeps a terminal safe from any control characters that the input holds.
QString withoutControls(QString text);
/// A line on standard error, without controls.
void complain(const QString& line);
void complainAt(const QString& file, TextPlace place, const QString& message);
/// Complains in the program's name, and returns `status`.
Exit fail(Exit status, const QString& message);

} // namespace adoube::cli
