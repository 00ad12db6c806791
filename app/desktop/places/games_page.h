#pragma once

#include "places/place_page.h"

namespace adoube {

class Cards;

/// Shows the user's latest games and recent files, and the ways to open others.
class GamesPage : public PlacePage {
    Q_OBJECT

public:
    explicit GamesPage(const PlaceServices& services);

protected:
    void fill(QVBoxLayout& column) override;

private:
    void readMyGames();
    void addMyGames(QVBoxLayout& column, const Cards& cards) const;
    QWidget* makeInvitation() const;

    /// None until My games has been read.
    std::optional<MyGames::Latest> latest_;
};

} // namespace adoube
