#include "panels/library/odds_filter_box.h"

#include "look/parts.h"
#include "text/odds_names.h"

#include <QCoreApplication>

namespace adoube {
namespace {

/// This class only provides a translation context.
class OddsFilter {
    Q_DECLARE_TR_FUNCTIONS(OddsFilter)
};

} // namespace

QComboBox* makeOddsFilterBox(GameListing& listing) {
    QComboBox* box = makeComboBox(
        {OddsFilter::tr("All games"), OddsFilter::tr("Games without odds"), OddsFilter::tr("Games at odds")});
    const int firstKind = box->count();
    for (const OddsKind kind : firstValuesOf<OddsKind, allStandardOdds.size() + 1>())
        box->addItem(titleOf(kind));
    box->setAccessibleName(OddsFilter::tr("Odds"));
    allowNarrowing(*box);
    QObject::connect(box, &QComboBox::activated, &listing, [&listing, firstKind](int row) {
        Query query = listing.query();
        query.filter.odds = row < firstKind ? static_cast<OddsChoice>(row) : OddsChoice::Either;
        query.filter.oddsKind =
            row < firstKind ? std::nullopt : std::optional(static_cast<OddsKind>(row - firstKind));
        listing.setQuery(query);
    });
    const auto follow = [box, &listing, firstKind] {
        const GameFilter& filter = listing.query().filter;
        box->setCurrentIndex(filter.oddsKind ? firstKind + indexOf(*filter.oddsKind) : indexOf(filter.odds));
    };
    QObject::connect(&listing, &GameListing::queryChanged, box, follow);
    follow();
    return box;
}

} // namespace adoube
