#include "library/game_list.h"

#include "look/parts.h"
#include "page/words.h"
#include "text/odds_names.h"

#include <QAbstractListModel>

namespace adoube {
namespace {

class GameListModel : public QAbstractListModel {
public:
    GameListModel(const Document& document, QObject* parent)
        : QAbstractListModel(parent), document_(document) {
        connect(&document, &Document::listChanged, this, [this] {
            beginResetModel();
            endResetModel();
        });
        connect(&document, &Document::gameChanged, this, [this] {
            const QModelIndex edited = index(static_cast<int>(document_.gameIndex()));
            emit dataChanged(edited, edited);
        });
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(document_.file().games.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= rowCount({}))
            return {};
        const GameRecord& record = document_.file().games[static_cast<std::size_t>(index.row())];
        switch (role) {
        case Qt::DisplayRole: return Words::title(record.tags());
        case TwoLineList::detailRole: return detailOf(record);
        case TwoLineList::asideRole: return Words::result(record.tags());
        case Qt::ToolTipRole:
            return asPlainToolTip(Words::dotted({GameList::tr("Game %L1").arg(index.row() + 1),
                                                 Words::title(record.tags()), detailOf(record)}));
        default: return {};
        }
    }

private:
    static QString detailOf(const GameRecord& record) {
        const Tags& tags = record.tags();
        const auto odds = record.odds();
        return Words::dotted({odds ? labelOf(*odds) : QString(),
                              tags.contains("Title") ? Words::players(tags) : QString(),
                              Words::occasion(tags)});
    }

    const Document& document_;
};

} // namespace

GameList::GameList(Document& document) : document_(document) {
    setAccessibleName(tr("Games"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setModel(new GameListModel(document, this));
    const auto follow = [this] {
        setCurrentIndex(model()->index(static_cast<int>(document_.gameIndex()), 0));
    };
    connect(&document, &Document::gameSelected, this, follow);
    follow();
}

void GameList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    TwoLineList::currentChanged(current, previous);
    if (current.isValid())
        document_.selectGame(static_cast<std::size_t>(current.row()));
}

} // namespace adoube
