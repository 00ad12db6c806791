#pragma once

#include "document/edits.h"
#include "workspace/activity.h"

namespace adoube {

/// Replaying and annotating. Moves and arrows become edits of the document, which can be undone.
class StudyActivity : public Activity {
    Q_OBJECT

public:
    using Activity::Activity;

    bool allows(Capability /*capability*/) const override { return true; }
    MoveInput moveInput() const override {
        return document().record().isPlayable() ? MoveInput::Move : MoveInput::None;
    }
    void enterMove(Move move) override { edits::playMove(document(), move); }
    void enterShapes(const std::vector<Shape>& shapes) override { edits::drawShapes(document(), shapes); }
};

} // namespace adoube
