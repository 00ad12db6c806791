#pragma once

#include "document/document.h"
#include "game/shape.h"

namespace adoube {

/// A group of commands that apply in some activities and not in others.
enum class Capability : std::uint8_t {
    Study,  ///< Editing, analysing, reviewing and searching.
    Export, ///< Saving, copying and printing the game.
};

/// What the user may do with the pieces in the position that is shown.
enum class MoveInput : std::uint8_t { None, Move, Premove };

/// What the user is doing in a workspace: studying, playing or doing an exercise. It handles input from the
/// board, says which commands apply, and records its own results. A Workspace owns exactly one, on the main
/// thread.
class Activity : public QObject {
    Q_OBJECT

public:
    explicit Activity(Document& document) : document_(document) {}

    virtual bool allows(Capability capability) const = 0;
    virtual MoveInput moveInput() const = 0;
    /// The moves that may be entered in the position that is shown.
    virtual MoveList allowedMoves() const {
        return document_.arbiter().allowedMoves(document_.game(), document_.cursor());
    }

    virtual void enterMove(Move move) = 0;
    /// Replaces the arrows and circles of the position that is shown.
    virtual void enterShapes(const std::vector<Shape>& shapes) = 0;
    /// Tells the activity that the user has touched the piece on this square, for the touch-move rule.
    virtual void touch(Square /*square*/) {}

protected:
    Document& document() const { return document_; }

private:
    Document& document_;
};

} // namespace adoube
