#include "insights/norms.h"

#include <algorithm>

namespace adoube {
namespace {

// clang-format off
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the compiler counts the rows
constexpr Norm normRows[] = {
#include "norm_rows.inc"
};
// clang-format on

} // namespace

const Norm& normFor(Elo rating) {
    return *std::ranges::min_element(
        normRows, {}, [rating](const Norm& norm) { return std::abs(norm.rating - indexOf(rating)); });
}

} // namespace adoube
