#pragma once

#include "trainer/choices.h"
#include "trainer/sample.h"
#include "trainer/teacher.h"

#include <span>
#include <vector>

namespace adoube::trainer {

/// Returns `count` quiet positions with the teacher's scores. They come from random ones of the games, and
/// from the teacher's own quick play, which branches off the games and continues them. Some of that play
/// starts with pieces removed, because people keep material level and resign early.
std::vector<Sample> makeSamples(std::span<const RatedGame> games, const TeacherNetwork& network,
                                std::size_t count, std::uint32_t seed);

} // namespace adoube::trainer
