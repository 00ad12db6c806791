#pragma once

#include "engines/engine_roster.h"

class QComboBox;

namespace adoube {

/// Shows and changes which engine analyses.
QComboBox* makeAnalystPicker(const EngineRoster& roster, Settings& settings);

} // namespace adoube
