#pragma once

#include "engines/dependable_engine.h"
#include "settings/engine_roster.h"

class QComboBox;

namespace adoube {

/// Shows and changes which engine analyses.
QComboBox* makeAnalystPicker(const EngineRoster& roster, Settings& settings);

/// Has the picker show the engine that is really at work, as when the built-in one has taken over.
void showEngineAtWork(QComboBox& picker, const DependableEngine& engine);

} // namespace adoube
