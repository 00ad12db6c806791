#pragma once

#include "actions/actions.h"
#include "settings/settings.h"
#include "workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace adoube {

class GamePreview;
class GameTable;
class SearchField;

/// A whole page for searching a file: the filter, the games in columns, and a preview.
class GameBrowser : public QWidget {
    Q_OBJECT

public:
    GameBrowser(Workspace& workspace, const Actions& actions, const Settings& settings, QWidget* parent);

    /// The selected games if there are several, and else all that are listed.
    std::vector<std::size_t> gamesToExport() const;
    /// Says how the last command went, until the list changes.
    void report(const QString& text);

signals:
    void finished();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* table, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildFilter(const Actions& actions);
    QWidget* buildList(const Actions& actions);
    void followRows();
    void refreshWords();
    void previewCurrent();
    void openCurrent();

    Document& document_;
    GameListing& listing_;
    SearchField* field_;
    QPushButton* position_;
    QPushButton* duplicates_;
    GameTable* table_;
    QLabel* count_;
    QPushButton* deleteCopies_;
    QPushButton* export_;
    GamePreview* preview_;
};

} // namespace adoube
