#include "settings/analyst_picker.h"

#include "look/parts.h"

namespace adoube {

QComboBox* makeAnalystPicker(const EngineRoster& roster, Settings& settings) {
    QComboBox* picker = makeComboBox();
    picker->setObjectName("analysisEngine");
    picker->setAccessibleName(EngineRoster::tr("Engine"));
    picker->setFocusPolicy(Qt::TabFocus);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setMinimumContentsLength(4);
    const auto refill = [picker, &roster] {
        picker->clear();
        for (const EngineSpec& engine : roster.all())
            picker->addItem(engine.name);
        picker->setCurrentText(roster.analyst().name);
    };
    QObject::connect(&roster, &EngineRoster::changed, picker, refill);
    QObject::connect(picker, &QComboBox::textActivated, picker, [&settings](const QString& name) {
        settings.setAnalysisChoice({name, settings.analysisChoice().lineCount});
    });
    refill();
    return picker;
}

void showEngineAtWork(QComboBox& picker, const DependableEngine& engine) {
    QObject::connect(&engine, &DependableEngine::switched, &picker,
                     [&picker, &engine] { picker.setCurrentText(engine.spec().name); });
}

} // namespace adoube
