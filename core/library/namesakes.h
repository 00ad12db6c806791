#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace adoube {

/// Which of some folded names may be one player's: "morphy paul" is "p morphy". Each name is compared only
/// with those that share its rarest word.
class Namesakes {
public:
    using Number = std::uint32_t;

    /// The names may repeat, and their text must outlive this.
    explicit Namesakes(std::vector<std::string_view> names);

    /// The name must be one of them.
    Number numberOf(std::string_view name) const;
    /// In order, and with the name itself.
    std::span<const Number> of(Number name) const { return namesakes_[name]; }
    bool mayBeOnePlayer(Number one, Number other) const;
    /// How many pairs of names were compared.
    std::size_t comparisons() const { return comparisons_; }

private:
    std::vector<std::string_view> names_;
    std::vector<std::vector<Number>> namesakes_;
    std::size_t comparisons_ = 0;
};

} // namespace adoube
