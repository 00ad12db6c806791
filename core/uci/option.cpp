#include "uci/option.h"

namespace adoube::uci {

int Option::clamped(int number) const {
    const int raised = std::max(number, min.value_or(number));
    return std::min(raised, max.value_or(raised));
}

std::optional<Option> parseOption(Words words) {
    const Words name = after(words, "name", {"type"});
    const Words details = after(words, "type");
    if (name.empty() || details.empty())
        return std::nullopt;
    const std::string value =
        joined(details[0] == "string" ? after(details, "default")
                                      : after(details, "default", {"min", "max", "var"}));
    std::vector<std::string> choices;
    for (Words rest = after(details, "var"); details[0] == "combo" && !rest.empty();
         rest = after(rest, "var"))
        choices.push_back(joined(before(rest, "var")));
    return Option{.name = joined(name),
                  .type = std::string(details[0]),
                  .value = value == "<empty>" ? "" : value,
                  .min = numberAfter(details, "min"),
                  .max = numberAfter(details, "max"),
                  .choices = std::move(choices)};
}

std::string optionLine(const Option& option) {
    std::string line = "option name " + option.name + " type " + option.type + " default " +
                       (option.value.empty() ? "<empty>" : option.value);
    if (option.min && option.max)
        line += " min " + std::to_string(*option.min) + " max " + std::to_string(*option.max);
    for (const std::string& choice : option.choices)
        line += " var " + choice;
    return line;
}

Option* findOption(std::vector<Option>& options, std::string_view name) {
    const auto found = std::ranges::find(options, ascii::lowered(name),
                                         [](const Option& option) { return ascii::lowered(option.name); });
    return found == options.end() ? nullptr : &*found;
}

} // namespace adoube::uci
