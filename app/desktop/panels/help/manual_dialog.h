#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;
class QTextDocument;

namespace adoube {

/// Shows the user's manual: the Markdown pages in docs/, which are compiled into the program as resources.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at the page whose file in docs/ has this name, without ".md".
    explicit ManualDialog(QWidget* parent, const QString& firstPage = "playing");

private:
    void showPage(int row);
    void stylePage(QTextDocument& page) const;
    void followLink(const QUrl& link);

    QListWidget* pages_;
    QTextBrowser* text_;
};

} // namespace adoube
