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

/// Asks for a new game's players, time controls, starting position and laws. Once the dialog is accepted, the
/// caller reads choice() and game() and starts the game.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// `choice` has the initial answers. If there is a `givenStart`, a game without moves, the dialog uses
    /// its position and does not offer odds, conditions or Chess960. `myRating` is used to suggest fair odds.
    NewGameDialog(NewGameChoice choice, std::optional<Game> givenStart, const BoardStyle& style,
                  const EngineRegistry& engines, Elo myRating, QWidget* parent);

    const NewGameChoice& choice() const { return choice_; }
    /// Returns a game without moves that has the chosen start and laws, with the user playing `mine`. It has
    /// no setup error until the caller applies NewGameChoice::withSetupError().
    Game game(Color mine) const;

private:
    QFormLayout* buildForm();
    QWidget* buildPages(Elo myRating);
    QLayout* buildPreview(const BoardStyle& style);
    /// Returns the user's colour on the preview board. A random colour is shown as White.
    Color shownColor() const;
    /// Removes the piece on this square as odds, or puts it back.
    void togglePiece(Square square);
    /// Returns why the chosen engine cannot play this game, or an empty string if it can.
    QString whyCannotStart(const Game& game) const;
    /// Gives the user the traditional colour for the chosen odds. Between two people or two computers, it
    /// makes the traditional colour give the odds instead.
    void applyCustomarySides();
    void chooseEngine(const QString& name);
    void refreshLevels();
    void refresh();

    NewGameChoice choice_;
    std::optional<Game> givenStart_;
    /// The random Chess960 start, kept so that it does not change with every refresh.
    std::optional<Game> randomStart_;
    std::vector<ChoicePage*> pages_;
    const EngineRegistry& engines_;
    EngineProbe probe_;
    /// The lowest level that the chosen engine supports. It has no value until the engine has answered.
    std::optional<Level> weakest_;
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
