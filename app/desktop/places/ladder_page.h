#pragma once

#include "places/place_page.h"

namespace adoube {

class LadderPicture;
class PreviewPane;

/// Shows where the user stands on the odds ladder, lets them choose another opponent, and offers the next
/// game.
class LadderPage : public PlacePage {
    Q_OBJECT

public:
    explicit LadderPage(const PlaceServices& services);

signals:
    /// The user wants to play this step now.
    void stepChosen(const adoube::LadderStep& step);

protected:
    void fill(QVBoxLayout& column) override;
    void arrange(const QRect& area) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeOpponents();
    QString ratingText() const;
    /// Shows the next step against that opponent.
    void chooseOpponent(Elo opponent);

    std::vector<CareerGame> career_;
    LadderStep step_;
    PreviewPane* pane_;
    LadderPicture* picture_ = nullptr;
};

} // namespace adoube
