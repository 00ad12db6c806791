#pragma once

#include "panels/play/choice_section.h"
#include "scenes/pictures.h"

#include <map>

class QButtonGroup;

namespace adoube {

/// The section of the new-game page that chooses the odds and who gives them. The common odds are in view.
/// The others, the conditions and the advice on fair odds open from a button.
class OddsSection : public ChoiceSection {
    Q_OBJECT

public:
    /// `myRating` is none if the user's rating is not known yet.
    OddsSection(NewGameChoice& choice, std::optional<Elo> myRating, Pictures pictures);

    void refresh(Color mine) override;

private:
    QWidget* makeCards(const std::vector<OddsKind>& kinds);
    QWidget* makeMore(const std::vector<OddsKind>& kinds);
    /// Returns the rating of the player who gives the odds, or a club player's if that is not known.
    Elo giversRating() const;

    std::optional<Elo> myRating_;
    Pictures pictures_;
    QButtonGroup* givers_;
    std::map<OddsKind, PictureCard*> cards_;
    std::vector<ChoiceSection*> parts_;
};

} // namespace adoube
