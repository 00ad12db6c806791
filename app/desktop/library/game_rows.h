#pragma once

#include "controllers/librarian.h"

#include <QAbstractTableModel>

namespace adoube {

/// A librarian's games, which are put into words only as a view asks for them.
class GameRows : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { TwoLines, Columns };

    GameRows(const Librarian& librarian, Shape shape, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// For the roles of a TwoLineList.
    static QVariant twoLinesOf(const IndexedGame& game, Hit hit, int role);
    /// "463 games", or "12 of 463 games".
    static QString countOf(const Librarian& librarian, const Document& document);

private:
    static QString cellOf(const IndexedGame& game, Hit hit, Column column);
    static QString nameOf(Column column);

    const Librarian& librarian_;
    Shape shape_;
};

} // namespace adoube
