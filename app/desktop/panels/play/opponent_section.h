#pragma once

#include "engines/engine_probe.h"
#include "panels/play/choice_section.h"
#include "scenes/pictures.h"
#include "settings/engine_registry.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace adoube {

/// Makes a checkable card with the picture, name and rating of one of the computer's levels.
PictureCard* makeOpponentCard(Level level, const Pictures& pictures);

/// The section of the new-game page that chooses who plays: an engine and its level, or two people and their
/// names. It starts an outside engine once, to learn the weakest level at which it can play.
class OpponentSection : public ChoiceSection {
    Q_OBJECT

public:
    OpponentSection(NewGameChoice& choice, const EngineRegistry& engines, const Pictures& pictures);

    void refresh(Color mine) override;
    /// Says why the opponent cannot play this game yet, or returns an empty string if it can.
    QString obstacle(const Game& game) const;

signals:
    void onlineWanted();

private:
    QWidget* makeComputerPart(const Pictures& pictures);
    QWidget* makeFriendPart();
    void listEngines();
    void chooseEngine(const QString& name);

    const EngineRegistry& engines_;
    EngineProbe probe_;
    /// The weakest level of the chosen engine. None until the engine has answered.
    std::optional<Level> weakest_;
    QString engineProblem_;
    bool playsShatranj_ = false; ///< Whether the outside engine that answered last offers that game.
    QButtonGroup* kinds_;
    /// A card's id is the index of its Level. Only every second level has a card.
    QButtonGroup* levelCards_;
    QComboBox* level_;
    QComboBox* engine_;
    QCheckBox* romantic_;
    QCheckBox* coach_;
    QCheckBox* quick_;
    QWidget* computerPart_ = nullptr;
    QWidget* friendPart_ = nullptr;
};

} // namespace adoube
