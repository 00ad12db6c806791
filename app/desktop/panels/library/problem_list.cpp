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

    /// The game is read again for it, since a large file may have any number.
    Entry entry(const QModelIndex& index) const {
        const auto [game, number] = entries_[static_cast<std::size_t>(index.row())];
        if (!read_ || read_->first != game)
            read_.emplace(game, games_[game]);
        const std::vector<PgnProblem>& problems = read_->second.problems();
        return {game, problems.empty() ? PgnProblem() : problems[std::min(number, problems.size() - 1)]};
    }

    void gather() {
        beginResetModel();
        entries_.clear();
        read_.reset();
        games_ = document_.file().games;
        const CollectionIndex catalogue = games_.catalogue();
        for (const std::size_t game : gamesWithProblems(catalogue)) {
            for (std::size_t number = 0; number < catalogue[game].entry().problemCount; ++number)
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
    std::vector<std::pair<std::size_t, std::size_t>> entries_; ///< a game, and one of its problems
    mutable std::optional<std::pair<std::size_t, GameRecord>> read_;
};

ProblemList::ProblemList(Document& document) : document_(document), problems_(new Model(document, this)) {
    setAccessibleName(tr("Problems"));
    setModel(problems_);
    connect(this, &QListView::clicked, this, &ProblemList::visit);
    connect(&document, &Document::problemsChanged, this, [this] {
        problems_->gather();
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
