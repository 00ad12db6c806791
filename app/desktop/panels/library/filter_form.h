#pragma once

#include "study/game_listing.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace adoube {

/// A field for each condition on the games' tags and men. Each key that is typed filters the list.
class FilterForm : public QWidget {
    Q_OBJECT

public:
    explicit FilterForm(GameListing& listing);

private:
    QLineEdit* addField(const QString& name, const QString& help);
    QComboBox* addChoice(const QString& name, const QStringList& items);
    void submit();
    void follow();

    GameListing& listing_;
    QLineEdit* player_;
    QComboBox* color_;
    QLineEdit* event_;
    QLineEdit* opening_;
    QLineEdit* years_;
    QLineEdit* rating_;
    QComboBox* result_;
    QLineEdit* material_;
    QLabel* complaint_;
    bool isSubmitting_ = false;
};

} // namespace adoube
