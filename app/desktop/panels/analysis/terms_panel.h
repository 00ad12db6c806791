#pragma once

#include "document/document.h"
#include "motifs/terms.h"
#include "settings/settings.h"

#include <QWidget>

class QLabel;
class QListView;
class QPushButton;
class QStandardItemModel;

namespace adoube {

/// Names what stands on the board. The term that is chosen, or under the pointer, has its squares lit.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    TermsPanel(const Document& document, const Settings& settings);

signals:
    void squaresLit(adoube::Bitboard squares);
    void lookedUp(adoube::TermKind kind);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    void light(const QModelIndex& index);
    const Term* termAt(const QModelIndex& index) const;

    const Document& document_;
    const Settings& settings_;
    std::vector<Term> terms_; ///< one for each row
    QStandardItemModel* model_;
    QListView* list_;
    QLabel* empty_;
    QPushButton* lookUp_;
};

} // namespace adoube
