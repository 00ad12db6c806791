#pragma once

#include "panels/play/choice_page.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;

namespace adoube {

/// How the giver must mate, and whether he may castle without his rook.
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
    QCheckBox* leap_;
};

} // namespace adoube
