#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

struct XXH3_state_s;

namespace adoube {

/// A fast 64-bit hash (XXH3) of some bytes. It detects accidental changes, but is not cryptographic.
enum class Digest : std::uint64_t {};

Digest digestOf(std::string_view bytes);

/// Computes digestOf() for bytes that arrive in several parts. Copies of a Digester share one state.
class Digester {
public:
    Digester();

    void add(std::string_view bytes);
    /// Returns the digest of all the bytes added so far.
    Digest digest() const;

private:
    std::shared_ptr<XXH3_state_s> state_;
};

} // namespace adoube
