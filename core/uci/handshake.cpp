#include "uci/handshake.h"

#include <algorithm>
#include <array>

namespace adoube::uci {

void Handshake::parseLine(std::string_view line) {
    constexpr std::size_t mostOptions = 1000;
    const auto all = ascii::words(line);
    const Words words = fromCommand(all, {"id", "option", "uciok", "info"});
    if (words.empty())
        return;
    if (words[0] == "uciok") {
        isComplete = true;
    } else if (words[0] == "id" && words.size() > 2 && words[1] == "name") {
        name = joined(words.subspan(2));
    } else if (words[0] == "option" && options.size() < mostOptions) {
        if (const auto option = parseOption(words))
            options.push_back(*option);
    }
}

bool isSetForEachSearch(std::string_view optionName) {
    constexpr std::array names{"ownbook", "ponder",      "multipv",  "uci_chess960", "uci_limitstrength",
                               "uci_elo", "giving odds", "romantic", "uci_variant"};
    return std::ranges::find(names, ascii::lowered(optionName)) != names.end();
}

} // namespace adoube::uci
