#pragma once

#include "workspace/workspace.h"
#include "settings/settings.h"

namespace adoube {

/// Enters each game that a person finishes against the built-in engine in his career.
class CareerKeeper : public QObject {
    Q_OBJECT

public:
    CareerKeeper(Workspace& workspace, Settings& settings);

    /// What the last game did to his place on the ladder; empty if it was no ladder game.
    const QString& ladderNews() const { return ladderNews_; }
    bool wasLadderGame() const { return !ladderNews_.isEmpty(); }

private:
    void enter(const Game& game, const Pairing& pairing);

    Settings& settings_;
    QString ladderNews_;
};

/// "Queen's rook", "No odds".
QString titleOf(Rung rung);

} // namespace adoube
