#pragma once

#include <utility>
#include <variant>

namespace adoube {

/// A value, or the reason why there is none. It stands in for C++23's std::expected.
template <typename Value, typename Error>
class [[nodiscard]] Expected {
public:
    Expected(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
    Expected(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    const Value& operator*() const { return std::get<0>(state_); }
    Value& operator*() { return std::get<0>(state_); }
    const Value* operator->() const { return &**this; }
    Value* operator->() { return &**this; }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<Value, Error> state_;
};

} // namespace adoube
