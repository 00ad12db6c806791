#pragma once

#include <map>
#include <string>
#include <vector>

namespace adoube::uci {

/// The user's values for an engine's options, as pairs of name and value in the order in which they are sent.
class OptionValues {
public:
    using Entry = std::pair<std::string, std::string>;

    OptionValues() = default;
    /// Takes values that have no order of their own. The thread count is put first, because an engine may lay
    /// out its hash table for the threads that it has.
    explicit OptionValues(const std::map<std::string, std::string>& unordered);

    /// Returns the value for a name. A new name is appended with an empty value.
    std::string& operator[](const std::string& name);

    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    bool operator==(const OptionValues&) const = default;

private:
    std::vector<Entry> entries_;
};

} // namespace adoube::uci
