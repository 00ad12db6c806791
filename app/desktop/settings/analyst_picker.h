#pragma once

#include "engines/fallback_engine.h"
#include "settings/engine_registry.h"

class QComboBox;

namespace adoube {

/// Shows and changes which engine analyses.
QComboBox* makeAnalystPicker(const EngineRegistry& registry, Settings& settings);

/// Has the picker show the engine that is really at work, as when the built-in one has taken over.
void showEngineAtWork(QComboBox& picker, const FallbackEngine& engine);

} // namespace adoube
