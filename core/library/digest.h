#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

struct XXH3_state_s;

namespace adoube {

/// Tells bytes apart at the speed of memory. It is proof against accident, not against forgery.
enum class Digest : std::uint64_t {};

Digest digestOf(std::string_view bytes);

/// The same for bytes that come in pieces.
class Digester {
public:
    Digester();

    void add(std::string_view bytes);
    Digest digest() const;

private:
    std::shared_ptr<XXH3_state_s> state_;
};

} // namespace adoube
