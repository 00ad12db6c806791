#include "library/digest.h"

#include <xxhash.h>

namespace adoube {

Digest digestOf(std::string_view bytes) {
    return Digest{XXH3_64bits(bytes.data(), bytes.size())};
}

Digester::Digester() : state_(XXH3_createState(), XXH3_freeState) {
    XXH3_64bits_reset(state_.get());
}

void Digester::add(std::string_view bytes) {
    XXH3_64bits_update(state_.get(), bytes.data(), bytes.size());
}

Digest Digester::digest() const {
    return Digest{XXH3_64bits_digest(state_.get())};
}

} // namespace adoube
