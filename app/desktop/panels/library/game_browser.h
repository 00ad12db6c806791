#pragma once

#include "actions/actions.h"
#include "settings/settings.h"
#include "workspace/workspace.h"

#include <QWidget>

class QAbstractScrollArea;
class QLabel;
class QPushButton;

namespace adoube {

class GamePreview;
class GameTable;
class SearchField;

/// The view for searching a file's games, which fills a GamePage in place of the board. It has the search
/// form, a table of the matching games, and a preview of the current one.
class GameBrowser : public QWidget {
    Q_OBJECT

public:
    GameBrowser(Workspace& workspace, const Actions& actions, const Settings& settings, QWidget* parent);

    /// Returns the indexes in the file of the selected games if there are several, and otherwise of all
    /// listed games.
    std::vector<std::size_t> gamesToExport() const;
    /// Returns the indexes in the file of the selected games, in the order of their rows.
    std::vector<std::size_t> selectedGames() const;
    /// Shows a message in place of the number of games, until the search, the list or the selection changes.
    void report(const QString& text);

signals:
    /// Emitted when the user has opened a game or asked to go back to the board.
    void finished();
    void gamesDragged(QAbstractScrollArea* view);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* table, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildFilter(Workspace& workspace, const Actions& actions);
    QWidget* buildList(const Actions& actions);
    QWidget* makeSelectionButton(const Actions& actions);
    void goToOpenGame();
    void followRows();
    void refreshControls();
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
    QPushButton* review_;
    GamePreview* preview_;
};

} // namespace adoube
