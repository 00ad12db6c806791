#pragma once

#include "panels/play/choice_page.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace adoube {

/// The tab of the new-game dialog that suggests the odds that give two rated players even chances.
class FairOddsPage : public ChoicePage {
    Q_OBJECT

public:
    FairOddsPage(NewGameChoice& choice, Elo myRating);

    void refresh(Color mine) override;

private:
    /// Returns none if the ratings are close enough for a game without odds.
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
