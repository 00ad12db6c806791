#pragma once

#include <QString>

namespace adoube {

/// As much of a comment as the window lays out. A megabyte would hold it up for seconds.
inline QString shownPart(const QString& prose) {
    constexpr qsizetype longest = 20'000;
    return prose.size() <= longest ? prose
                                   : prose.left(prose[longest].isLowSurrogate() ? longest - 1 : longest);
}

} // namespace adoube
