#include "notation/descriptive/wording.h"

#include "notation/descriptive/names.h"

namespace adoube::descriptive {
namespace {

/// A role as the first part of a name: "K" or "king's ".
std::string ownerWording(Role role, DescriptiveStyle style) {
    return std::string(roleWording(role, style)) + (style == DescriptiveStyle::Prose ? "'s " : "");
}

std::string wingWording(Wing wing, DescriptiveStyle style) {
    return ownerWording(wing == Wing::King ? Role::King : Role::Queen, style);
}

std::vector<Wording> fileWordings(File file, DescriptiveStyle style) {
    const Role role = fileRole(file);
    std::vector<Wording> wordings{{ownerWording(role, style), {.squares = filesOf(role)}, 1}};
    if (filesOf(role) != Bitboard(file))
        wordings.push_back(
            {wingWording(wingOf(file), style) + wordings[0].text, {.squares = Bitboard(file)}, 2});
    return wordings;
}

} // namespace

std::string_view roleWording(Role role, DescriptiveStyle style) {
    if (style == DescriptiveStyle::Prose)
        return ByRole<std::string_view>{{"pawn", "knight", "bishop", "rook", "queen", "king"}}[role];
    return ByRole<std::string_view>{
        {"P", style == DescriptiveStyle::Modern ? "N" : "Kt", "B", "R", "Q", "K"}}[role];
}

std::vector<Wording> squareWordings(Square square, Color viewer, DescriptiveStyle style) {
    constexpr EnumArray<Rank, std::string_view, 8> ordinals{
        {"square", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}};
    const Rank rank = relativeRank(viewer, rankOf(square));
    std::vector<Wording> wordings = fileWordings(fileOf(square), style);
    for (Wording& wording : wordings) {
        if (style == DescriptiveStyle::Prose)
            wording.text += ordinals[rank];
        else
            wording.text += std::to_string(indexOf(rank) + 1);
        wording.meaning.squares &= Bitboard(rank);
        ++wording.length;
    }
    return wordings;
}

std::vector<Wording> pieceWordings(const MoveContext& context, Square square, DescriptiveStyle style) {
    const Role role = context.position.board().roleAt(square);
    const std::string name(roleWording(role, style));
    std::vector<Wording> wordings{{name, {role}, 1}};
    if (role == Role::Pawn) {
        for (const Wording& file : fileWordings(fileOf(square), style))
            wordings.push_back(
                {file.text + name, {.role = role, .files = file.meaning.squares}, file.length + 1});
    } else if (const auto wing = originalWing(context, square);
               wing && role != Role::King && role != Role::Queen) {
        wordings.push_back({wingWording(*wing, style) + name, {role, wing}, 2});
    }
    for (const Wording& location : squareWordings(square, context.position.turn(), style)) {
        wordings.push_back(
            {name + (style == DescriptiveStyle::Prose ? " on " + location.text : '(' + location.text + ')'),
             {.role = role, .squares = location.meaning.squares},
             location.length + 3});
    }
    return wordings;
}

} // namespace adoube::descriptive
