#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace adoube {

/// The pages of docs/, which are compiled in.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);

private:
    void showPage(int row);
    void dressPage();
    void follow(const QUrl& link);

    QListWidget* pages_;
    QTextBrowser* text_;
};

} // namespace adoube
