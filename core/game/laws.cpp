#include "game/laws.h"

#include "notation/ascii.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::string_view lawsTag = "AdoubeLaws";
constexpr std::string_view conditionTag = "AdoubeCondition";
constexpr std::string_view demandTag = "AdoubeDemand";
constexpr std::string_view clubWord = "club";
constexpr std::string_view promotionWord = "lost-piece-promotion";

bool holdsWord(std::string_view value, std::string_view word) {
    return std::ranges::count(ascii::words(value), word) > 0;
}

Color sideNamedIn(std::string_view value) {
    return holdsWord(value, storedName(Color::Black)) ? Color::Black : Color::White;
}

/// Sets one of Adoube's own tags, or removes it if the value is empty.
void setOrRemoveOwnTag(Game& game, std::string_view name, std::string_view value) {
    if (value.empty())
        game.tags().remove(name);
    else
        setOwnTag(game.tags(), name, value);
}

std::optional<Condition> conditionOf(const Game& game) {
    const std::string_view value = game.tags().value(conditionTag);
    const auto kind = parseConditionName(value.substr(0, value.find(' ')));
    if (!kind)
        return std::nullopt;
    const Condition condition{*kind, sideNamedIn(value), squaresNamed(value)};
    const Role role = kind == ConditionKind::CappedPawn ? Role::Pawn : Role::Knight;
    const Bitboard fitting =
        condition.isCapped() ? game.start().board().pieces(condition.giver, role) : wholeBoard;
    return condition.mark.count() == 1 && (condition.mark & fitting).any() ? std::optional(condition)
                                                                           : std::nullopt;
}

} // namespace

Laws lawsOf(const Game& game) {
    if (game.start().isShatranj())
        return {};
    const std::string_view value = game.tags().value(lawsTag);
    return {holdsWord(value, clubWord) ? LawCode::Club : LawCode::Modern,
            holdsWord(value, promotionWord) ? PromotionLaw::LostPiece : PromotionLaw::AnyPiece,
            conditionOf(game)};
}

void setLaws(Game& game, const Laws& laws) {
    std::string words(laws.code == LawCode::Club ? clubWord : "");
    if (laws.promotion == PromotionLaw::LostPiece)
        words.append(" ").append(promotionWord);
    setOrRemoveOwnTag(game, lawsTag, ascii::trimmed(words));
    std::string condition;
    if (const auto& given = laws.condition)
        condition.append(conditionName(given->kind))
            .append(" ")
            .append(storedName(given->giver))
            .append(" " + namesOf(given->mark));
    setOrRemoveOwnTag(game, conditionTag, condition);
}

HouseRules houseRulesAt(const Game& game, NodeId id) {
    const Laws laws = lawsOf(game);
    HouseRules rules{laws.condition, laws.promotion};
    if (!rules.condition)
        return rules;
    for (const NodeId step : game.pathTo(id))
        rules = rules.after(game.position(game.parent(step)), game.move(step));
    return rules;
}

std::string_view conditionName(ConditionKind kind) {
    return EnumArray<ConditionKind, std::string_view, allConditions.size()>{
        {"capped-pawn", "capped-knight", "mate-on"}}[kind];
}

std::optional<ConditionKind> parseConditionName(std::string_view name) {
    const auto* found = std::ranges::find(allConditions, name, conditionName);
    return found == allConditions.end() ? std::nullopt : std::optional(*found);
}

std::optional<int> Demand::movesLeft(const Game& game, NodeId id) const {
    const int since = static_cast<int>(game.pathTo(id).size()) - ply;
    return since < 0 ? std::nullopt : std::optional(std::max(0, moves - since / 2));
}

std::optional<Demand> demandOf(const Game& game) {
    const std::string_view value = game.tags().value(demandTag);
    const auto ply = ascii::parseNumber(value.substr(value.find(' ') + 1));
    return ply >= 0 ? std::optional(Demand{sideNamedIn(value), *ply}) : std::nullopt;
}

void setDemand(Game& game, const std::optional<Demand>& demand) {
    setOrRemoveOwnTag(game, demandTag,
                      demand ? std::string(storedName(demand->by)) + ' ' + std::to_string(demand->ply) : "");
}

} // namespace adoube
