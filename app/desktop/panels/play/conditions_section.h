#pragma once

#include "panels/play/choice_section.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;

namespace adoube {

/// The section of the new-game page that sets a condition on how the stronger player must mate, such as with
/// one marked pawn. It also sets whether a player who gives a rook as odds may castle without it.
class ConditionsSection : public ChoiceSection {
    Q_OBJECT

public:
    explicit ConditionsSection(NewGameChoice& choice);

    void refresh(Color mine) override;

private:
    void choose(int id);
    void showSquares(Color giver, const Board& board);

    QButtonGroup* kinds_;
    QComboBox* squares_;
    QLabel* meaning_;
    QCheckBox* alone_;
    QCheckBox* castlesWithoutRook_;
};

} // namespace adoube
