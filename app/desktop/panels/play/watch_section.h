#pragma once

#include "panels/play/choice_section.h"
#include "settings/engine_registry.h"

class QButtonGroup;
class QComboBox;

namespace adoube {

/// The section of the new-game page for someone who watches two computers. It chooses White's level and
/// engine, and the pace.
class WatchSection : public ChoiceSection {
    Q_OBJECT

public:
    WatchSection(NewGameChoice& choice, const EngineRegistry& engines);

    void refresh(Color mine) override;

private:
    void listEngines();

    const EngineRegistry& engines_;
    QComboBox* level_;
    QComboBox* engine_;
    QButtonGroup* paces_;
};

} // namespace adoube
