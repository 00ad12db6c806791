#pragma once

#include "document/document.h"
#include "widgets/two_line_list.h"

namespace adoube {

/// Lists the places in a document's file that could not be read. Selecting a row goes to that game and move.
class ProblemList : public TwoLineList {
    Q_OBJECT

public:
    explicit ProblemList(Document& document);

    int count() const { return model()->rowCount(); }

signals:
    /// Emitted whenever the list is reloaded, so count() may still be the same.
    void countChanged();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;

    void visit(const QModelIndex& index);

    Document& document_;
    Model* problems_;
};

} // namespace adoube
