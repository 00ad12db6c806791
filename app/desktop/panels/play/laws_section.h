#pragma once

#include "panels/play/choice_section.h"

class QButtonGroup;
class QCheckBox;
class QLabel;

namespace adoube {

/// The section of the new-game page that chooses between the modern laws and the old club laws, which include
/// touch-move. It also offers the old promotion law and, under the club laws, a deliberately wrong setup for
/// the user to find.
class LawsSection : public ChoiceSection {
    Q_OBJECT

public:
    explicit LawsSection(NewGameChoice& choice);

    void refresh(Color mine) override;

private:
    QButtonGroup* codes_;
    QLabel* meaning_;
    QCheckBox* setupError_;
    QCheckBox* promotion_;
};

} // namespace adoube
