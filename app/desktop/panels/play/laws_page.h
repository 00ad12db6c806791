#pragma once

#include "panels/play/choice_page.h"

class QButtonGroup;
class QCheckBox;
class QLabel;

namespace adoube {

/// Today's laws, or those of the old clubs.
class LawsPage : public ChoicePage {
    Q_OBJECT

public:
    explicit LawsPage(NewGameChoice& choice);

    void refresh(Color mine) override;

private:
    QButtonGroup* codes_;
    QLabel* meaning_;
    QCheckBox* slip_;
    QCheckBox* promotion_;
};

} // namespace adoube
