#include "commands/analysis_commands.h"

#include "document/edits.h"
#include "panels/analysis/review_panel.h"
#include "panels/analysis/review_walk.h"
#include "panels/engines/engines_dialog.h"

namespace adoube {

AnalysisCommands::AnalysisCommands(const CommandContext& context) : Commands(context) {
    using enum Command;
    const auto analysis = [this] { return &workspace().analysis(); };
    const auto study = [this] { return &page().side().study(); };
    const auto studying = [this] { return isStudying(); };
    bind(
        Analyse,
        [=] {
            analysis()->setOn(!analysis()->isOn());
            study()->showPanel(Panel::Engine);
        },
        studying);
    checkWhile(Analyse, [=] { return analysis()->isOn(); });
    bind(
        ShowThreat,
        [=] {
            analysis()->setShowsThreat(!analysis()->showsThreat());
            study()->showPanel(Panel::Engine);
        },
        [=, this] { return isStudying() && analysis()->canShowThreat(); });
    checkWhile(ShowThreat, [=] { return analysis()->showsThreat(); });
    bind(
        AddEngineLine,
        [=, this] {
            if (!analysis()->lines().empty())
                edits::addLine(document(), std::vector(analysis()->lines().front().moves));
        },
        [=] { return analysis()->isOn(); });
    bind(
        Review,
        [=, this] {
            study()->showPanel(Panel::Review);

            // A game that has just been played may have been reviewed by itself.
            if (workspace().playedGame() != nullptr && hasCurrentReview(document().game()))
                page().side().walk().begin();
            else
                study()->review().start();
        },
        [=, this] { return isStudying() && study()->review().canStart(); });
    bind(
        WalkThrough,
        [=, this] {
            study()->showPanel(Panel::Review);
            page().side().walk().begin();
        },
        [this] { return isStudying() && isReviewed(document().game()); });
    bind(ShowTerms, [=] { study()->showPanel(Panel::Terms); }, studying);
    bind(ShowLikelyMoves, [=] { study()->showPanel(Panel::Likely); }, studying);
    bindToWindow(Engines,
                 [this] { showDialog(new EnginesDialog(this->context().engines, &this->context().window)); });
}

} // namespace adoube
