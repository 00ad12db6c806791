#pragma once

#include "cli/console.h"
#include "storage/game_file.h"
#include "study/review_job.h"

namespace adoube::cli {

/// Where `review --all` reads and writes.
struct ReviewFiles {
    QString input;  ///< The path as the user gave it.
    QString output; ///< It is empty for standard output.
    bool isInPlace = false;
};

/// Reviews every game on all cores, and writes them in order. Finished reviews are kept in a journal beside
/// an output file, from which the same command goes on if this one is killed.
Exit reviewAll(const GameFile& file, const ReviewFiles& files, const ReviewSettings& settings);

/// Adds the text that stood around the game, so that a review written over its input keeps that text.
std::string withTextAround(const std::string& game, const GameSource& source);

} // namespace adoube::cli
