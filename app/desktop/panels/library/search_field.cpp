#include "panels/library/search_field.h"

#include "look/icons.h"

namespace adoube {

SearchField::SearchField(GameListing& listing) {
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Player, place, year or opening"));
    addAction(lineIcon("search", QPalette::PlaceholderText), LeadingPosition);
    connect(this, &QLineEdit::textEdited, this, [&listing](const QString& typed) {
        Query query = listing.query();
        query.filter.anywhere = typed.toStdString();
        listing.setQuery(query);
    });
    const auto follow = [this, &listing] {
        if (const QString words = QString::fromStdString(listing.query().filter.anywhere); words != text())
            setText(words);
    };
    connect(&listing, &GameListing::queryChanged, this, follow);
    follow();
}

} // namespace adoube
