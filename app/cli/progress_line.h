#pragma once

#include <QString>

namespace adoube::cli {

/// Shows a percentage on standard error, rewriting one line. It shows nothing unless standard error is a
/// terminal.
class ProgressLine {
public:
    explicit ProgressLine(const QString& label);

    /// `share` is the fraction done, from 0 to 1.
    void show(double share);
    /// Erases the line. The destructor does not, so call this before printing anything else.
    void clear();

private:
    QString label_;
    bool isTerminal_;
    int percent_ = -1;
    qsizetype width_ = 0;
};

} // namespace adoube::cli
