#pragma once

#include "study/librarian.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace adoube {

/// A field for each condition on the games' tags and men. Each key that is typed filters the list.
class FilterForm : public QWidget {
    Q_OBJECT

public:
    explicit FilterForm(Librarian& librarian);

private:
    QLineEdit* addField(const QString& name, const QString& help);
    QComboBox* addChoice(const QString& name, const QStringList& items);
    void submit();
    void follow();

    Librarian& librarian_;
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
