#pragma once

#include <array>
#include <cstddef>

namespace adoube {

/// The number of an enum value.
template <typename Enum>
constexpr int indexOf(Enum value) {
    return static_cast<int>(value);
}

/// An array that is indexed by one enum type, so that an index of another type does not compile.
template <typename Enum, typename Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }

    constexpr auto begin() { return values.begin(); }
    constexpr auto end() { return values.end(); }
    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() const { return values.end(); }

    bool operator==(const EnumArray&) const = default;
};

} // namespace adoube
