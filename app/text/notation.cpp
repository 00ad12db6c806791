#include "text/notation.h"

#include <QCoreApplication>

namespace adoube {

QString nameOf(Notation notation) {
    static constexpr EnumArray<Notation, const char*, allNotations.size()> names{{
        QT_TRANSLATE_NOOP("Notation", "Algebraic (Nf3)"),
        QT_TRANSLATE_NOOP("Notation", "Figurine (♘f3)"),
        QT_TRANSLATE_NOOP("Notation", "Long (Ng1-f3)"),
        QT_TRANSLATE_NOOP("Notation", "Descriptive (N-KB3)"),
        QT_TRANSLATE_NOOP("Notation", "Classic (Kt-KB3)"),
        QT_TRANSLATE_NOOP("Notation", "Prose (Knight to…)"),
    }};
    return QCoreApplication::translate("Notation", names[notation]);
}

std::optional<DescriptiveStyle> descriptiveStyleOf(Notation notation) {
    switch (notation) {
    case Notation::Modern: return DescriptiveStyle::Modern;
    case Notation::Classic: return DescriptiveStyle::Classic;
    case Notation::Prose: return DescriptiveStyle::Prose;
    default: return std::nullopt;
    }
}

} // namespace adoube
