#include "review/move_times.h"

#include "game/time_control.h"
#include "pgn/comment_commands.h"

#include <algorithm>
#include <utility>

namespace adoube {

std::vector<std::optional<MoveTime>> moveTimesOf(const Game& game, std::span<const NodeId> nodes) {
    using std::chrono::milliseconds;
    const auto control = parseTimeControl(game.tags().value("TimeControl"), PeriodUnit::Seconds);
    const milliseconds increment = control ? control->periods.front().increment : milliseconds();
    ByColor<std::optional<milliseconds>> clocks;
    if (control)
        clocks.values.fill(control->periods.front().time);
    std::vector<std::optional<MoveTime>> times;
    for (const NodeId id : nodes) {
        std::optional<MoveTime>& time = times.emplace_back();
        if (id == NodeId::Root || game.move(id).isPass())
            continue;
        const auto after = clockOf(game.notes(id).after);
        const auto before = std::exchange(clocks[opposite(game.position(id).turn())], after);

        // Lichess adds no increment for the first move, and a new period adds time.
        const bool isFree = before == after && game.position(game.parent(id)).moveNumber() == 1;
        if (before && after)
            time = {*before,
                    isFree ? milliseconds() : std::max(milliseconds(), *before + increment - *after)};
    }
    return times;
}

} // namespace adoube
