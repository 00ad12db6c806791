#include "pgn/comment_commands.h"

#include "notation/ascii.h"
#include "notation/letters.h"
#include "pgn/comment_text.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::string_view shapeColorLetters = "GRBY";

struct Command {
    std::string_view whole;
    std::string_view name;
    std::string_view argument;
};

std::vector<Command> commandsIn(std::string_view comment) {
    std::vector<Command> commands;
    for (auto at = comment.find("[%"); at != std::string_view::npos; at = comment.find("[%", at + 1)) {
        const std::string_view whole = comment.substr(at, commandLength(comment.substr(at)));
        if (whole.empty())
            continue;
        const std::string_view inside = whole.substr(2, whole.size() - 3);
        const std::string_view name = inside.substr(0, inside.find(' '));
        commands.push_back({whole, name, ascii::trimmed(inside.substr(name.size()))});
    }
    return commands;
}

template <typename Predicate>
std::string withoutCommands(std::string_view comment, Predicate isUnwanted) {
    std::string rest;
    std::size_t copied = 0;
    for (const Command& command : commandsIn(comment)) {
        if (!isUnwanted(command))
            continue;
        const auto start = static_cast<std::size_t>(command.whole.data() - comment.data());
        rest.append(comment.substr(copied, start - copied)) += ' ';
        copied = start + command.whole.size();
    }
    return tidiedComment(rest.append(comment.substr(copied)), Paragraphs::AtLineEnds);
}

std::optional<Shape> parseShape(std::string_view text) {
    if (text.size() != 3 && text.size() != 5)
        return std::nullopt;
    const auto from = parseSquare(text.substr(1, 2));
    const auto to = parseSquare(text.substr(text.size() - 2));
    if (!from || !to)
        return std::nullopt;
    // Some programs have more colours than ours.
    const std::size_t color = shapeColorLetters.find(text.front());
    return Shape{*from, *to,
                 color == std::string_view::npos ? ShapeColor::Green : static_cast<ShapeColor>(color)};
}

std::optional<std::chrono::milliseconds> parseClockTime(std::string_view text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    const auto fields = ascii::split(text.substr(0, point), ':');
    const std::string fraction = std::string(text.substr(std::min(point + 1, text.size()))) + "000";
    const auto thousandths = ascii::parseNumber<unsigned>(std::string_view(fraction).substr(0, 3));
    if (fields.size() > 3 || !thousandths)
        return std::nullopt;
    std::chrono::seconds whole{0};
    for (const std::string_view field : fields) {
        const auto number = ascii::parseNumber<unsigned>(field);
        if (!number)
            return std::nullopt;
        whole = whole * 60 + std::chrono::seconds(*number);
    }
    return whole + std::chrono::milliseconds(*thousandths);
}

std::string zeroPadded(std::int64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - digits.size(), '0') + digits;
}

} // namespace

std::string_view commandOf(std::string_view comment, std::string_view name) {
    const auto commands = commandsIn(comment);
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::string_view() : found->argument;
}

void setCommand(std::string& comment, const std::string& name, const std::string& argument) {
    const std::string rest = withoutCommands(comment, [&](const Command& old) { return old.name == name; });
    comment = argument.empty() ? rest : "[%" + name + ' ' + argument + (rest.empty() ? "]" : "] ") + rest;
}

std::string proseOf(std::string_view comment) {
    return withoutCommands(comment, [](const Command&) { return true; });
}

void setProse(std::string& comment, std::string_view prose) {
    std::string text;
    for (const Command& command : commandsIn(comment))
        text.append(command.whole) += ' ';
    comment = tidiedComment(text.append(ascii::trimmed(prose)), Paragraphs::AtLineEnds);
}

std::vector<Shape> shapesOf(std::string_view comment) {
    std::vector<Shape> shapes;
    for (const Command& command : commandsIn(comment)) {
        if (command.name != "cal" && command.name != "csl")
            continue;
        for (const std::string_view item : ascii::split(command.argument, ',')) {
            if (const auto shape = parseShape(ascii::trimmed(item)))
                shapes.push_back(*shape);
        }
    }
    return shapes;
}

void setShapes(std::string& comment, const std::vector<Shape>& shapes) {
    std::string arrows;
    std::string circles;
    for (const Shape& shape : shapes) {
        std::string& list = shape.isCircle() ? circles : arrows;
        if (!list.empty())
            list += ',';
        list += shapeColorLetters[static_cast<std::size_t>(shape.color)] + nameOf(shape.from);
        if (!shape.isCircle())
            list += nameOf(shape.to);
    }
    setCommand(comment, "cal", arrows);
    setCommand(comment, "csl", circles);
}

std::optional<std::chrono::milliseconds> clockOf(std::string_view comment) {
    const std::string_view time = commandOf(comment, "clk");
    return time.empty() ? std::nullopt : parseClockTime(time);
}

void setClock(std::string& comment, std::chrono::milliseconds remaining) {
    const std::chrono::hh_mm_ss time(std::max(remaining, std::chrono::milliseconds(0)));
    std::string text = std::to_string(time.hours().count()) + ':' + zeroPadded(time.minutes().count(), 2) +
                       ':' + zeroPadded(time.seconds().count(), 2);
    if (time.subseconds().count() != 0) {
        text += '.' + zeroPadded(time.subseconds().count(), 3);
        text.erase(text.find_last_not_of('0') + 1);
    }
    setCommand(comment, "clk", text);
}

} // namespace adoube
