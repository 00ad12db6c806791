#include "settings/analysis_engine_picker.h"

#include "look/parts.h"

namespace adoube {

QComboBox* makeAnalysisEnginePicker(const EngineRegistry& registry, Settings& settings) {
    QComboBox* picker = makeComboBox();
    picker->setObjectName("analysisEngine");
    picker->setAccessibleName(EngineRegistry::tr("Engine"));
    picker->setFocusPolicy(Qt::TabFocus);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setMinimumContentsLength(4);
    const auto refill = [picker, &registry] {
        picker->clear();
        for (const EngineSpec& engine : registry.all())
            picker->addItem(engine.name);
        picker->setCurrentText(registry.analysisEngine().name);
    };
    QObject::connect(&registry, &EngineRegistry::changed, picker, refill);
    QObject::connect(picker, &QComboBox::textActivated, picker, [&settings](const QString& name) {
        settings.setAnalysisChoice({name, settings.analysisChoice().lineCount});
    });
    refill();
    return picker;
}

void showEngineInUse(QComboBox& picker, const FallbackEngine& engine) {
    QObject::connect(&engine, &FallbackEngine::switched, &picker,
                     [&picker, &engine] { picker.setCurrentText(engine.spec().name); });
}

} // namespace adoube
