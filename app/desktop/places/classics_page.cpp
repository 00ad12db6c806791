#include "places/classics_page.h"

#include "look/parts.h"
#include "places/cards.h"
#include "text/built_in_games.h"
#include "text/game_labels.h"
#include "text/odds_names.h"

namespace adoube {

ClassicsPage::ClassicsPage(const PlaceServices& services)
    : PlacePage(Place::Classics, services, tr("Classics"),
                tr("Games of Morphy and Anderssen to replay, with notes")) {}

void ClassicsPage::fill(QVBoxLayout& column) {
    const Cards cards(*this);
    const std::vector<Game> classics = classicGames();
    QLayout& level = Cards::addGrid(column, tr("On equal terms"), 6, 19 * grid);
    QLayout& atOdds = Cards::addGrid(column, tr("At odds"), 6, 19 * grid);
    for (std::size_t index = 0; index < classics.size(); ++index) {
        PictureCard* card = cards.classic(classics[index], index);
        card->setDetail(GameLabels::dotted(
            {GameLabels::players(classics[index].tags()), GameLabels::year(classics[index].tags())}));
        const auto odds = recogniseOdds(classics[index]);
        if (odds)
            card->setRemark(titleOf(odds->kind));
        (odds ? atOdds : level).addWidget(card);
    }
}

} // namespace adoube
