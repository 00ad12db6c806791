#pragma once

#include "study/game_listing.h"

#include <QAbstractTableModel>

namespace adoube {

/// A librarian's games, which are put into words only as a view asks for them.
class GameRows : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { TwoLines, Columns };

    GameRows(const GameListing& listing, Shape shape, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    /// The index of a listed row, which is fetched if need be.
    QModelIndex reach(std::size_t row);
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// For the roles of a TwoLineList.
    static QVariant twoLinesOf(const IndexedGame& game, Hit hit, int role);
    /// "463 games", or "12 of 463 games".
    static QString countOf(const GameListing& listing, const Document& document);

private:
    /// A view spends some time on every row, seen or not, and millions would make the window stutter.
    static constexpr std::size_t rowsAtOnce = 500'000;

    static QString cellOf(const IndexedGame& game, Hit hit, Column column);
    static QString nameOf(Column column);

    const GameListing& listing_;
    Shape shape_;
    std::size_t fetched_ = rowsAtOnce;
};

} // namespace adoube
