#include "library/problem_list.h"

#include "look/parts.h"
#include "page/words.h"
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

    const Entry& entry(const QModelIndex& index) const {
        return entries_[static_cast<std::size_t>(index.row())];
    }

    void gather() {
        beginResetModel();
        entries_.clear();
        const std::vector<GameRecord>& games = document_.file().games;
        for (std::size_t game = 0; game < games.size(); ++game) {
            for (const PgnProblem& problem : games[game].problems())
                entries_.push_back({game, problem});
        }
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const auto& [game, problem] = entry(index);
        const QString place = Words::dotted(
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
    std::vector<Entry> entries_;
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
