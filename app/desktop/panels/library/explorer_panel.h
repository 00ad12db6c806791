#pragma once

#include "actions/actions.h"
#include "settings/settings.h"
#include "study/explorer.h"
#include "study/explorer_sources.h"
#include "workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStandardItemModel;

namespace adoube {

class ContinuationTable;
class SourcePicker;
class TwoLineList;

/// What was played from the position on the board, and in which games. It works only while it is seen.
class ExplorerPanel : public QWidget {
    Q_OBJECT

public:
    ExplorerPanel(Workspace& workspace, ExplorerSources& explorerSources, const Actions& actions,
                  const Settings& settings);

    const Explorer& explorer() const { return explorer_; }

signals:
    /// A game of another file was chosen.
    void gameWanted(const adoube::GameRecord& game, std::uint32_t ply);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followSource();
    void refreshPlayer();
    void showFindings();
    QString whyEmpty() const;
    void keepToPlayer(bool isOn);
    void openGame(const QModelIndex& index);

    Workspace& workspace_;
    ExplorerSources& explorerSources_;
    const Settings& settings_;
    Explorer explorer_;
    SourcePicker* source_;
    QPushButton* player_;
    QPushButton* showGames_;
    QWidget* clear_;
    ContinuationTable* moves_;
    QStandardItemModel* gameRows_;
    TwoLineList* games_;
    QLabel* empty_;
};

} // namespace adoube
