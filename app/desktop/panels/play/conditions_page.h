#pragma once

#include "panels/play/choice_page.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;

namespace adoube {

/// The tab of the new-game dialog that sets a condition on how the stronger player must mate, such as with
/// one marked pawn. It also sets whether a player who gives a rook as odds may castle without it.
class ConditionsPage : public ChoicePage {
    Q_OBJECT

public:
    explicit ConditionsPage(NewGameChoice& choice);

    void refresh(Color mine) override;

private:
    void choose(int id);
    void showSquares(Color giver, const Board& board);

    QButtonGroup* kinds_;
    QComboBox* squares_;
    QLabel* meaning_;
    QCheckBox* castlesWithoutRook_;
};

} // namespace adoube
