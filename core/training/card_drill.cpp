#include "training/card_drill.h"

#include "game/laws.h"
#include "learning/exercise_set.h"
#include "learning/task_cards.h"

namespace adoube {

CardDrill::CardDrill(ProgressStore& progress, CardKind kind, const std::vector<std::string>& keys)
    : cards_(progress), repeatsMisses_(true) {
    for (const std::string& key : keys)
        entries_.push_back({{kind, key}});
}

CardDrill::CardDrill(ProgressStore& progress, const std::vector<ExerciseTask>& tasks)
    : cards_(progress), repeatsMisses_(false) {
    std::vector<Card> cards;
    for (const ExerciseTask& task : tasks) {
        // A card has no place for a condition, without which its answer may be wrong.
        const bool isCard = !lawsOf(task.script).condition;
        entries_.push_back({cardOf(task), task, isCard});
        if (isCard)
            cards.push_back(entries_.back().card);
    }
    cards_.add(cards);
}

std::optional<ExerciseTask> CardDrill::nextTask() {
    for (; !entries_.empty(); entries_.pop_front()) {
        Entry& entry = entries_.front();
        if (!entry.task)
            entry.task = taskOf(cards_.find(entry.card.kind, entry.card.key).value_or(Card()));
        if (entry.task)
            return entry.task;
    }
    return std::nullopt;
}

void CardDrill::recordMove(NodeId /*at*/, Recall recall) {
    if (recall == Recall::Found || !entries_.front().needsGrade)
        return;
    grade(Grade::Again);
    if (repeatsMisses_)
        entries_.push_back(entries_.front());
}

void CardDrill::recordResult(const TaskResult& /*result*/) {
    grade(Grade::Good);
    entries_.pop_front();
}

SittingStatus CardDrill::status() const {
    if (!repeatsMisses_)
        return {};
    // A card that has just been missed is in the list twice.
    const bool isTwice = entries_.size() > 1 && entries_.front().card.key == entries_.back().card.key;
    return {.left = static_cast<int>(entries_.size()) - (isTwice ? 1 : 0)};
}

void CardDrill::grade(Grade grade) {
    if (std::exchange(entries_.front().needsGrade, false))
        cards_.review(entries_.front().card, grade);
}

std::vector<Card> mistakeCardsOf(const Game& game, Color side) {
    constexpr double hopelessChance = 15;
    std::vector<Card> cards;
    const auto review = lawsOf(game).condition ? std::nullopt : readReview(game);
    for (const ReviewedMove& error : review ? review->errors : std::vector<ReviewedMove>()) {
        const auto before = std::ranges::find(review->nodes, game.parent(error.node));
        const bool wasHopeless =
            before == review->nodes.end() ||
            review->judge.winPercentFor(
                side, review->scores[static_cast<std::size_t>(before - review->nodes.begin())]) <
                hopelessChance;
        if (error.verdict >= Verdict::Mistake && game.position(error.node).turn() != side && !wasHopeless)
            cards.push_back(cardOf(retryTask(game, error, review->judge)));
    }
    // The card that is added last is asked first.
    std::ranges::reverse(cards);
    return cards;
}

} // namespace adoube
