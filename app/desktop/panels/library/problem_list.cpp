#include "panels/library/problem_list.h"

#include "library/query.h"
#include "look/parts.h"
#include "text/game_labels.h"
#include "text/problems.h"

#include <QAbstractListModel>
#include <QFileInfo>

namespace adoube {

class ProblemList::Model : public QAbstractListModel {
public:
    struct Entry {
        std::size_t game = 0;
        PgnProblem problem;
    };

    Model(const Document& document, QObject* parent) : QAbstractListModel(parent), document_(document) {}

    /// Returns a row's problem by parsing its game again. The problems are not kept, since a large file may
    /// have very many.
    Entry entry(const QModelIndex& index) const {
        const auto [game, number] = entries_[static_cast<std::size_t>(index.row())];
        if (!lastParsed_ || lastParsed_->first != game)
            lastParsed_.emplace(game, games_[game]);
        const std::vector<PgnProblem>& problems = lastParsed_->second.problems();
        return {game, problems.empty() ? PgnProblem() : problems[std::min(number, problems.size() - 1)]};
    }

    void reload() {
        beginResetModel();
        entries_.clear();
        lastParsed_.reset();
        games_ = document_.file().games;
        const CollectionIndex collection = games_.collectionIndex();
        for (const std::size_t game : gamesWithProblems(collection)) {
            for (std::size_t number = 0; number < collection[game].entry().problemCount; ++number)
                entries_.emplace_back(game, number);
        }
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const auto [game, problem] = entry(index);
        const QString place = GameLabels::dotted(
            {ProblemList::tr("Line %L1, column %L2").arg(problem.place.line).arg(problem.place.column),
             ProblemList::tr("Game %L1").arg(game + 1), QFileInfo(document_.file().path).fileName()});
        switch (role) {
        case Qt::DisplayRole: return describe(problem);
        case detailRole: return place;
        case Qt::ToolTipRole: return asPlainToolTip(describe(problem)) + asPlainToolTip(place);
        default: return {};
        }
    }

private:
    const Document& document_;
    GameSequence games_;
    /// Each row's game index, and the index of the problem within that game.
    std::vector<std::pair<std::size_t, std::size_t>> entries_;
    /// The game that was parsed last, with its index.
    mutable std::optional<std::pair<std::size_t, GameRecord>> lastParsed_;
};

ProblemList::ProblemList(Document& document) : document_(document), problems_(new Model(document, this)) {
    setAccessibleName(tr("Problems"));
    setModel(problems_);
    connect(this, &QListView::clicked, this, &ProblemList::visit);
    connect(&document, &Document::problemsChanged, this, [this] {
        problems_->reload();
        emit countChanged();
    });
}

void ProblemList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    TwoLineList::currentChanged(current, previous);
    if (current.isValid())
        visit(current);
}

void ProblemList::visit(const QModelIndex& index) {
    const Model::Entry entry = problems_->entry(index);
    document_.selectGame(entry.game);
    document_.goTo(entry.problem.node);
}

} // namespace adoube
