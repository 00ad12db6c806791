#include "panels/library/search_field.h"

#include "look/icons.h"

namespace adoube {

SearchField::SearchField(Librarian& librarian) {
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Player, place, year or opening"));
    addAction(lineIcon("search", QPalette::PlaceholderText), LeadingPosition);
    connect(this, &QLineEdit::textEdited, this, [&librarian](const QString& typed) {
        Query query = librarian.query();
        query.filter.anywhere = typed.toStdString();
        librarian.setQuery(query);
    });
    const auto follow = [this, &librarian] {
        if (const QString words = QString::fromStdString(librarian.query().filter.anywhere); words != text())
            setText(words);
    };
    connect(&librarian, &Librarian::queryChanged, this, follow);
    follow();
}

} // namespace adoube
