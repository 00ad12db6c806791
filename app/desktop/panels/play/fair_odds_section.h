#pragma once

#include "panels/play/choice_section.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace adoube {

/// The section of the new-game page that suggests the odds that give two rated players even chances.
class FairOddsSection : public ChoiceSection {
    Q_OBJECT

public:
    FairOddsSection(NewGameChoice& choice, Elo myRating);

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
