#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace adoube {

/// Works out which of a set of names may belong to the same player, such as "morphy paul" and "p morphy". Two
/// names match if they share a word, and every word of one is in the other or is the initial of a word there.
/// For speed, a name is compared only with those that share its rarest word.
class NameMatcher {
public:
    /// Identifies one of the distinct names.
    using Number = std::uint32_t;

    /// The names must have been through folded(). They may repeat, and their text must outlive this object.
    explicit NameMatcher(std::vector<std::string_view> names);

    /// `name` must be one of those given to the constructor.
    Number numberOf(std::string_view name) const;
    /// Returns the names that match this one, itself included, in ascending order.
    std::span<const Number> matchesOf(Number name) const { return matches_[name]; }
    bool mayBeOnePlayer(Number one, Number other) const;
    /// Returns how many pairs of names were compared, as a measure of the work done.
    std::size_t comparisons() const { return comparisons_; }

private:
    std::vector<std::string_view> names_;
    std::vector<std::vector<Number>> matches_;
    std::size_t comparisons_ = 0;
};

} // namespace adoube
