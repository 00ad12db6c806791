#include "board/promotion.h"

#include <algorithm>

namespace adoube {

Square PromotionPicker::squareOf(Role role) const {
    const auto place = static_cast<int>(std::ranges::find(promotionRoles, role) - promotionRoles.begin());
    const int inwards = forward(rankOf(to) > Rank::Fourth ? Color::Black : Color::White);
    return offset(to, place * inwards);
}

std::optional<Role> PromotionPicker::roleAt(Square square) const {
    for (const Role role : promotionRoles) {
        if (squareOf(role) == square)
            return role;
    }
    return std::nullopt;
}

} // namespace adoube
