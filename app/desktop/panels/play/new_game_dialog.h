#pragma once

#include "board/board_style.h"
#include "engines/engine_probe.h"
#include "settings/engine_registry.h"
#include "settings/new_game_choice.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace adoube {

class BoardView;
class ChoicePage;
class TimePicker;

/// Who plays, on what clocks, from what start and under what laws.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `givenStart`, an empty game, the dialog does not ask for one.
    NewGameDialog(NewGameChoice choice, std::optional<Game> givenStart, const BoardStyle& style,
                  const EngineRegistry& engines, Elo myRating, QWidget* parent);

    const NewGameChoice& choice() const { return choice_; }
    /// The start that the small board shows, for that colour.
    Game game(Color mine) const;

private:
    QFormLayout* buildForm();
    QWidget* buildPages(Elo myRating);
    QLayout* buildPreview(const BoardStyle& style);
    Color shownColor() const;
    void toggleMan(Square square);
    /// Why the game cannot start; empty if it can.
    QString obstacleTo(const Game& game) const;
    void followCustom();
    void chooseEngine(const QString& name);
    void refreshLevels();
    void refresh();

    NewGameChoice choice_;
    std::optional<Game> givenStart_;
    std::optional<Game> drawnStart_; ///< of Chess960
    std::vector<ChoicePage*> pages_;
    const EngineRegistry& engines_;
    EngineProbe probe_;
    std::optional<Level> weakest_; ///< of the chosen engine; none until it has said
    QString engineProblem_;
    QFormLayout* form_ = nullptr;
    QComboBox* engine_;
    QComboBox* level_;
    QCheckBox* romantic_;
    QButtonGroup* sides_;
    QButtonGroup* givers_;
    TimePicker* time_;
    BoardView* preview_;
    QLabel* caption_;
    QPushButton* start_;
};

} // namespace adoube
