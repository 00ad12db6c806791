#pragma once

#include <QString>

namespace adoube::cli {

/// A percentage that rewrites itself on standard error, if that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(const QString& label);

    void show(double share);
    void clear();

private:
    QString label_;
    bool isTerminal_;
    int percent_ = -1;
    qsizetype width_ = 0;
};

} // namespace adoube::cli
