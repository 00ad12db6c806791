#pragma once

#include "panels/play/choice_page.h"

class QButtonGroup;

namespace adoube {

/// The tab of the new-game dialog that chooses the starting position: the standard one, Chess960, or one of
/// the traditional odds.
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
