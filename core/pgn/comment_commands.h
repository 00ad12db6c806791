#pragma once

#include "game/shape.h"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Functions that read and change the parts of a PGN comment, which mixes prose with commands such as [%clk
/// 0:10:00]. Each setter leaves the other parts as they are.
namespace adoube {

/// The argument of the first command with that name, such as "clk". Empty if there is none.
std::string_view commandOf(std::string_view comment, std::string_view name);
/// Replaces any commands of that name with one at the start of the comment. An empty argument only removes
/// them.
void setCommand(std::string& comment, const std::string& name, const std::string& argument);

/// The comment without its commands, as it is shown to the user.
std::string proseOf(std::string_view comment);
/// Replaces the prose with text as it was typed. Runs of spaces become one space, and runs of line ends
/// become one paragraph break.
void setProse(std::string& comment, std::string_view prose);

/// The arrows and circles in the comment's %cal and %csl commands.
std::vector<Shape> shapesOf(std::string_view comment);
void setShapes(std::string& comment, const std::vector<Shape>& shapes);

/// The mover's remaining time after the move, from the %clk command. None if it is missing or malformed.
std::optional<std::chrono::milliseconds> clockOf(std::string_view comment);
void setClock(std::string& comment, std::chrono::milliseconds remaining);

} // namespace adoube
