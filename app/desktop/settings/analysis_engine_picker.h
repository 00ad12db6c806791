#pragma once

#include "engines/fallback_engine.h"
#include "settings/engine_registry.h"

class QComboBox;

namespace adoube {

/// Creates a combo box that lists the registry's engines and stores the user's choice of analysis engine in
/// the settings. It follows later changes to either. The caller owns it.
QComboBox* makeAnalysisEnginePicker(const EngineRegistry& registry, Settings& settings);

/// Makes the picker show the engine in use whenever `engine` switches, for example when the built-in engine
/// takes over from one that failed. The stored choice does not change.
void showEngineInUse(QComboBox& picker, const FallbackEngine& engine);

} // namespace adoube
