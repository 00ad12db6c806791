#pragma once

#include "insights/game_facts.h"
#include "library/digest.h"

#include <QString>
#include <map>

namespace adoube {

/// The facts that have been worked out for a file's games, each under a digest of the game's text and the
/// player's colour.
using FactsByDigest = std::map<Digest, GameFacts>;

/// Reads a cache file. It is empty if the file is missing, damaged or from another build of the format. It
/// blocks.
FactsByDigest readFactsCache(const QString& path);

/// Replaces the cache file. A failure is ignored, since the facts can be worked out again. It blocks.
void writeFactsCache(const QString& path, const FactsByDigest& facts);

} // namespace adoube
