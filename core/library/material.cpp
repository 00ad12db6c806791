#include "library/material.h"

#include "notation/ascii.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::string_view materialLetters = "pnbrqk";
constexpr std::array countedPieces{Role::Queen, Role::Rook, Role::Bishop, Role::Knight};

/// Reads one side's pieces. Sets `countsPawns` if the text names a pawn or a king.
std::optional<ByRole<int>> parseForce(std::string_view text, bool& countsPawns) {
    ByRole<int> force;
    int times = 1;
    bool hasNumber = false;
    for (const char character : text) {
        const std::size_t letter = materialLetters.find(character);
        if (letter != std::string_view::npos) {
            const Role role = allRoles[letter];
            force[role] += role == Role::King ? 0 : times;
            countsPawns = countsPawns || role == Role::Pawn || role == Role::King;
            times = 1;
            hasNumber = false;
        } else if (ascii::isDigit(character) && !hasNumber) {
            times = character - '0';
            hasNumber = true;
        } else if (character != ' ' && character != '+' && character != ',') {
            return std::nullopt;
        }
    }
    return hasNumber ? std::nullopt : std::optional(force);
}

} // namespace

Material Material::of(const Board& board) {
    Material material;
    for (const Color color : allColors) {
        for (const Role role : countedPieces)
            material.forces[static_cast<std::size_t>(color)][role] = board.pieces(color, role).count();
    }
    return material;
}

int Material::nonPawnCount() const {
    int count = 0;
    for (const Role role : countedPieces)
        count += forces[0][role] + forces[1][role];
    return count;
}

bool Material::matches(const Board& board) const {
    const auto has = [&](Color color, const ByRole<int>& force) {
        return std::ranges::all_of(
                   countedPieces,
                   [&](Role role) { return board.pieces(color, role).count() == force[role]; }) &&
               (!countsPawns || board.pieces(color, Role::Pawn).count() == force[Role::Pawn]);
    };
    return std::ranges::any_of(
        allColors, [&](Color first) { return has(first, forces[0]) && has(opposite(first), forces[1]); });
}

std::optional<Material> parseMaterial(std::string_view text) {
    const std::string lower = ascii::lowered(text);
    const std::size_t separator = lower.find_first_of("v-:");
    if (separator == std::string::npos)
        return std::nullopt;
    const std::size_t second = std::min(lower.find_first_not_of("s.", separator + 1), lower.size());
    Material material;
    const auto one = parseForce(std::string_view(lower).substr(0, separator), material.countsPawns);
    const auto other = parseForce(std::string_view(lower).substr(second), material.countsPawns);
    if (!one || !other)
        return std::nullopt;
    material.forces = {*one, *other};
    return material;
}

std::string toText(const Material& material) {
    const auto textOf = [&](const ByRole<int>& force) {
        std::string text = material.countsPawns ? "K" : "";
        for (const Role role : {Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn})
            text.append(static_cast<std::size_t>(force[role]),
                        ascii::toUpper(materialLetters[static_cast<std::size_t>(role)]));
        return text;
    };
    return std::string(ascii::trimmed(textOf(material.forces[0]) + " v " + textOf(material.forces[1])));
}

} // namespace adoube
