#pragma once

#include "rules/expected.h"
#include "trainer/sample.h"

#include <QDir>

#include <deque>
#include <span>
#include <vector>

namespace adoube::trainer {

/// What the samples are made from, and how many.
struct SamplingJob {
    QStringList gameFiles;
    /// This is the path of Stockfish 15.1.
    QString teacher;
    std::size_t count = 0;
};

/// The samples files in one folder, mapped into memory. Each file depends only on the games and its own
/// number, so an interrupted run goes on with the first that is missing.
class SampleStore {
public:
    explicit SampleStore(const QDir& folder) : folder_(folder) {}

    /// Makes the missing files, using every core, and maps them all. Returns an error message, or an empty
    /// string on success.
    QString fill(const SamplingJob& job);

    /// Returns the contents of the files to train on. Each is already shuffled.
    std::span<const std::span<const Sample>> training() const { return std::span(parts_).subspan(1); }
    /// Returns samples from games that training() never uses.
    std::span<const Sample> heldOut() const { return parts_.front(); }

private:
    QString pathOf(std::size_t part) const { return folder_.filePath(QString("samples-%1").arg(part)); }
    QString makeParts(const SamplingJob& job, const std::vector<std::size_t>& parts,
                      std::size_t partSize) const;

    QDir folder_;
    std::deque<QFile> files_;
    std::vector<std::span<const Sample>> parts_;
};

} // namespace adoube::trainer
