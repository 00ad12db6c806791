#include "controllers/analysis.h"

#include "rules/legal_moves.h"

namespace adoube {

Analysis::Analysis(const Document& document, EngineFactory factory)
    : document_(document), engine_(EngineKind::BuiltIn, std::move(factory)) {
    connect(&document, &Document::cursorMoved, this, [this] {
        if (on_ && document_.position() != analysed_)
            restart();
    });
    connect(&engine_, &DependableEngine::lineFound, this, [this](const SearchLine& line) {
        bestLine_ = line;
        emit changed();
    });
    connect(&engine_, &DependableEngine::replaced, this, &Analysis::engineReplaced);
}

void Analysis::setOn(bool on) {
    if (std::exchange(on_, on) == on)
        return;
    restart();
    emit switched();
}

void Analysis::setEngineKind(EngineKind kind) {
    if (kind == engine_.kind())
        return;
    engine_.setKind(kind);
    restart();
}

void Analysis::restart() {
    engine_.cancel();
    bestLine_.reset();
    analysed_ = document_.position();
    if (on_ && hasLegalMove(analysed_))
        engine_.search(
            {.history = document_.game().history(document_.cursor()), .variant = document_.game().variant()});
    emit changed();
}

} // namespace adoube
