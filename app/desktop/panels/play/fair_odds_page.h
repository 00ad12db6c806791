#pragma once

#include "panels/play/choice_page.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace adoube {

/// Suggests the odds that make a level game between two ratings.
class FairOddsPage : public ChoicePage {
    Q_OBJECT

public:
    FairOddsPage(NewGameChoice& choice, Elo myRating);

    void refresh(Color mine) override;

private:
    std::optional<OddsKind> suggestion() const;
    void advise();

    QSpinBox* mine_;
    QSpinBox* theirs_;
    QLabel* myName_;
    QLabel* theirName_;
    QLabel* advice_;
    QPushButton* take_;
};

} // namespace adoube
