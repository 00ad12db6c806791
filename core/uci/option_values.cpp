#include "uci/option_values.h"

#include "notation/ascii.h"

#include <algorithm>

namespace adoube::uci {

OptionValues::OptionValues(const std::map<std::string, std::string>& unordered)
    : entries_(unordered.begin(), unordered.end()) {
    // Only the end of the name is matched, because Toga's option is "Number of Threads".
    std::ranges::stable_partition(
        entries_, [](const Entry& entry) { return ascii::lowered(entry.first).ends_with("threads"); });
}

std::string& OptionValues::operator[](const std::string& name) {
    const auto found = std::ranges::find(entries_, name, &Entry::first);
    return (found == entries_.end() ? entries_.emplace_back(name, "") : *found).second;
}

} // namespace adoube::uci
