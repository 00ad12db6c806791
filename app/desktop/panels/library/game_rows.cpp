#include "panels/library/game_rows.h"

#include "widgets/two_line_list.h"
#include "look/parts.h"
#include "text/game_labels.h"
#include "text/odds_names.h"

#include <QLocale>

namespace adoube {
namespace {

Qt::Alignment alignmentOf(Column column) {
    const bool isNumber = column == Column::Number || column == Column::Moves;
    return (isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

QString knownNumber(int number) {
    return number > 0 ? QString::number(number) : QString();
}

} // namespace

GameRows::GameRows(const Librarian& librarian, Shape shape, QObject* parent)
    : QAbstractTableModel(parent), librarian_(librarian), shape_(shape) {
    connect(&librarian, &Librarian::rowsChanging, this, &GameRows::beginResetModel);
    connect(&librarian, &Librarian::rowsChanged, this, [this] {
        fetched_ = rowsAtOnce;
        endResetModel();
    });
    connect(&librarian, &Librarian::rowsRefreshed, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    });
}

int GameRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(std::min(fetched_, librarian_.rowCount()));
}

bool GameRows::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && fetched_ < librarian_.rowCount();
}

void GameRows::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent))
        reach(fetched_);
}

QModelIndex GameRows::reach(std::size_t row) {
    if (row >= fetched_ && row < librarian_.rowCount()) {
        const std::size_t wanted = std::min(row + rowsAtOnce, librarian_.rowCount());
        beginInsertRows({}, rowCount(), static_cast<int>(wanted) - 1);
        fetched_ = wanted;
        endInsertRows();
    }
    return index(static_cast<int>(row), 0);
}

int GameRows::columnCount(const QModelIndex& /*parent*/) const {
    return shape_ == Shape::Columns ? static_cast<int>(allColumns.size()) : 1;
}

QVariant GameRows::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    if (shape_ == Shape::TwoLines)
        return twoLinesOf(librarian_.gameAt(row), librarian_.hitAt(row), role);
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column).toInt();
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString text = cellOf(librarian_.gameAt(row), librarian_.hitAt(row), column);
    return role == Qt::DisplayRole || text.isEmpty() ? text : asPlainToolTip(text);
}

QVariant GameRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return nameOf(static_cast<Column>(section));
    return {};
}

QVariant GameRows::twoLinesOf(const IndexedGame& game, Hit hit, int role) {
    const auto detail = [&game] {
        const Tags tags = game.tags();
        const auto& odds = game.start().odds;
        return Words::dotted({odds ? labelOf(*odds) : QString(),
                              tags.contains("Title") ? Words::players(tags) : QString(),
                              Words::occasion(tags)});
    };
    switch (role) {
    case Qt::DisplayRole: return Words::title(game.tags());
    case TwoLineList::detailRole: return detail();
    case TwoLineList::asideRole: return Words::result(game.tags());
    case Qt::ToolTipRole:
        return asPlainToolTip(
            Words::dotted({tr("Game %L1").arg(hit.game + 1), Words::title(game.tags()), detail()}));
    default: return {};
    }
}

QString GameRows::countOf(const Librarian& librarian, const Document& document) {
    const auto all = static_cast<int>(document.file().games.size());
    return librarian.isFiltered() ? tr("%L1 of %Ln game(s)", nullptr, all).arg(librarian.rowCount())
                                  : tr("%Ln game(s)", nullptr, all);
}

QString GameRows::cellOf(const IndexedGame& game, Hit hit, Column column) {
    if (const auto field = fieldOf(column))
        return Words::tag(game.tags(), fieldTags[*field]);
    const auto opening = openingNumbered(game.heading().opening);
    switch (column) {
    case Column::Number: return QLocale().toString(hit.game + 1);
    case Column::WhiteRating: return knownNumber(game.entry().ratings[Color::White]);
    case Column::BlackRating: return knownNumber(game.entry().ratings[Color::Black]);
    case Column::Result: return Words::result(game.tags());
    case Column::Moves: return QString::number((game.moves().size() + 1) / 2);
    case Column::Date:
        return Words::tag(game.tags(), "Date").section('?', 0, 0).split('.', Qt::SkipEmptyParts).join('-');
    case Column::Opening: return opening ? Words::opening(*opening) : QString();
    default: return game.start().odds ? titleOf(game.start().odds->kind) : QString();
    }
}

QString GameRows::nameOf(Column column) {
    switch (column) {
    //: The number of a game in its file
    case Column::Number: return tr("No.");
    case Column::White: return Words::color(Color::White);
    case Column::Black: return Words::color(Color::Black);
    case Column::WhiteRating:
    case Column::BlackRating: return tr("Elo");
    case Column::Result: return tr("Result");
    case Column::Moves: return tr("Moves");
    case Column::Date: return tr("Date");
    case Column::Event: return tr("Event");
    case Column::Site: return tr("Site");
    case Column::Round: return tr("Round");
    case Column::Opening: return tr("Opening");
    case Column::Odds: break;
    }
    return tr("Odds");
}

} // namespace adoube
