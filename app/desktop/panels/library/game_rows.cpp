#include "panels/library/game_rows.h"

#include "look/parts.h"
#include "text/game_labels.h"
#include "text/odds_names.h"
#include "widgets/two_line_list.h"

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

GameRows::GameRows(const GameListing& listing, Shape shape, QObject* parent)
    : QAbstractTableModel(parent), listing_(listing), shape_(shape) {
    connect(&listing, &GameListing::rowsChanging, this, &GameRows::beginResetModel);
    connect(&listing, &GameListing::rowsChanged, this, [this] {
        fetched_ = rowsAtOnce;
        endResetModel();
    });
    connect(&listing, &GameListing::rowsRefreshed, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    });
}

int GameRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(std::min(fetched_, listing_.rowCount()));
}

bool GameRows::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && fetched_ < listing_.rowCount();
}

void GameRows::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent))
        fetchRow(fetched_);
}

QModelIndex GameRows::fetchRow(std::size_t row) {
    if (row >= fetched_ && row < listing_.rowCount()) {
        const std::size_t wanted = std::min(row + rowsAtOnce, listing_.rowCount());
        beginInsertRows({}, rowCount(), static_cast<int>(wanted) - 1);
        fetched_ = wanted;
        endInsertRows();
    }
    return index(static_cast<int>(row), 0);
}

int GameRows::columnCount(const QModelIndex& /*parent*/) const {
    return shape_ == Shape::Columns ? notesColumn + 1 : 1;
}

QVariant GameRows::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    if (shape_ == Shape::TwoLines)
        return twoLinesOf(listing_.gameAt(row), listing_.hitAt(row), role);
    if (index.column() == notesColumn) {
        const auto record = role == Qt::DisplayRole && listing_.scope() == Scope::Duplicates
                                ? listing_.recordAt(row)
                                : std::nullopt;
        return record ? notesOf(record->game()) : QVariant();
    }
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column).toInt();
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString text = cellOf(listing_.gameAt(row), listing_.hitAt(row), column);
    return role == Qt::DisplayRole || text.isEmpty() ? text : asPlainToolTip(text);
}

QVariant GameRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return section == notesColumn ? tr("Notes") : nameOf(static_cast<Column>(section));
    return {};
}

QVariant GameRows::twoLinesOf(const IndexedGame& game, Hit hit, int role) {
    const auto detail = [&game] {
        const Tags tags = game.tags();
        const auto& odds = game.start().odds;
        return GameLabels::dotted({odds ? labelOf(*odds) : QString(),
                                   tags.contains("Title") ? GameLabels::players(tags) : QString(),
                                   GameLabels::occasion(tags)});
    };
    switch (role) {
    case Qt::DisplayRole: return GameLabels::titleInList(game.tags());
    case TwoLineList::detailRole: return detail();
    case TwoLineList::asideRole: return GameLabels::result(game.tags());
    case Qt::ToolTipRole:
        return asPlainToolTip(GameLabels::dotted(
            {tr("Game %L1").arg(hit.game + 1), GameLabels::titleInList(game.tags()), detail()}));
    default: return {};
    }
}

QString GameRows::countOf(const GameListing& listing, const Document& document) {
    const auto all = static_cast<int>(document.file().games.size());
    return listing.isFiltered() ? tr("%L1 of %Ln game(s)", nullptr, all).arg(listing.rowCount())
                                : tr("%Ln game(s)", nullptr, all);
}

QString GameRows::cellOf(const IndexedGame& game, Hit hit, Column column) {
    if (const auto field = fieldOf(column))
        return GameLabels::tag(game.tags(), fieldTags[*field]);
    const auto opening = openingNumbered(game.heading().opening);
    switch (column) {
    case Column::Number: return QLocale().toString(hit.game + 1);
    case Column::WhiteRating: return knownNumber(game.entry().ratings[Color::White]);
    case Column::BlackRating: return knownNumber(game.entry().ratings[Color::Black]);
    case Column::Result: return GameLabels::result(game.tags());
    case Column::Moves: return QString::number((game.moves().size() + 1) / 2);
    case Column::Date:
        return GameLabels::tag(game.tags(), "Date")
            .section('?', 0, 0)
            .split('.', Qt::SkipEmptyParts)
            .join('-');
    case Column::Opening: return opening ? GameLabels::opening(*opening) : QString();
    default: return game.start().odds ? titleOf(game.start().odds->kind) : QString();
    }
}

QString GameRows::notesOf(const Game& game) {
    int comments = 0;
    int variations = 0;
    for (const NodeId id : game.allNodes()) {
        const Notes& notes = game.notes(id);
        comments += notes.before.empty() && notes.after.empty() && notes.nags.empty() ? 0 : 1;
        variations += std::max(0, static_cast<int>(game.children(id).size()) - 1);
    }
    return GameLabels::dotted({comments > 0 ? tr("%Ln note(s)", nullptr, comments) : QString(),
                               variations > 0 ? tr("%Ln variation(s)", nullptr, variations) : QString()});
}

QString GameRows::nameOf(Column column) {
    switch (column) {
    //: The number of a game in its file
    case Column::Number: return tr("No.");
    case Column::White: return GameLabels::color(Color::White);
    case Column::Black: return GameLabels::color(Color::Black);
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
