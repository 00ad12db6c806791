#pragma once

#include "game/shape.h"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A comment mixes prose with commands such as [%clk 0:10:00]. Each setter leaves the rest as it is.
namespace adoube {

/// The argument of the first command of that name; empty if there is none.
std::string_view commandOf(std::string_view comment, std::string_view name);
/// An empty argument removes the command.
void setCommand(std::string& comment, const std::string& name, const std::string& argument);

/// What a reader should see.
std::string proseOf(std::string_view comment);
/// Takes text as typed: runs of spaces become one, and runs of line ends one paragraph break.
void setProse(std::string& comment, std::string_view prose);

/// From %cal and %csl.
std::vector<Shape> shapesOf(std::string_view comment);
void setShapes(std::string& comment, const std::vector<Shape>& shapes);

/// From %clk: the mover's time after the move.
std::optional<std::chrono::milliseconds> clockOf(std::string_view comment);
void setClock(std::string& comment, std::chrono::milliseconds remaining);

} // namespace adoube
