#pragma once

#include "panels/play/choice_page.h"

class QButtonGroup;

namespace adoube {

/// The usual start, Chess960, and the ladder of odds.
class StartsPage : public ChoicePage {
    Q_OBJECT

public:
    explicit StartsPage(NewGameChoice& choice);

    void refresh(Color mine) override;

private:
    void choose(int id);

    QButtonGroup* starts_;
};

} // namespace adoube
