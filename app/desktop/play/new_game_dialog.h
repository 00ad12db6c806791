#pragma once

#include "board/board_style.h"
#include "engines/engine_probe.h"
#include "engines/engine_roster.h"
#include "play/new_game_choice.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QLabel;

namespace adoube {

class BoardView;
class TimePicker;

/// One page: who plays, on what clocks and from what start.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `givenStart`, an empty game, the dialog does not ask for one.
    NewGameDialog(NewGameChoice choice, std::optional<Game> givenStart, const BoardStyle& style,
                  const EngineRoster& engines, QWidget* parent);

    const NewGameChoice& choice() const { return choice_; }
    /// The start that the small board shows, for that colour.
    Game game(Color mine) const;

private:
    QFormLayout* buildForm();
    QWidget* buildStarts();
    void chooseStart(int id);
    void followCustom();
    void chooseEngine(const QString& name);
    void refreshLevels();
    void refresh();

    NewGameChoice choice_;
    std::optional<Game> fixedStart_; ///< given, or drawn by lot
    const EngineRoster& engines_;
    EngineProbe probe_;
    std::optional<Level> weakest_; ///< of the chosen engine; none until it has said
    QString engineProblem_;
    QFormLayout* form_ = nullptr;
    QComboBox* engine_;
    QComboBox* level_;
    QButtonGroup* sides_;
    QButtonGroup* givers_;
    TimePicker* time_;
    BoardView* preview_;
    QLabel* caption_;
    QPushButton* start_;
};

} // namespace adoube
