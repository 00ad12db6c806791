#pragma once

#include "insights/insights.h"

namespace adoube {

/// Something for a player to work on.
struct Advice {
    enum class Topic : std::uint8_t { Errors, Opening, Conversion, Phase, Clock };

    Topic topic = Topic::Errors;
    /// Each of these applies only to its own topic.
    ErrorKind kind;
    std::string_view opening;
    Color color = Color::White;
    GamePhase phase = GamePhase::Opening;
    /// The player's figure and the peers'. It is a number of errors for Errors and Phase, and a percentage
    /// for Opening and Conversion. For Clock it is the games lost on time, without peers.
    double figure = 0;
    double peerFigure = 0;
    std::size_t games = 0; ///< How many games the figure rests on.
    std::vector<Example> examples;
    /// An estimate of the game points that it has cost.
    double cost = 0;
};

/// With fewer reviewed games than this there is no advice.
inline constexpr int leastGamesForAdvice = 10;

/// At most three things to work on, the costliest first.
std::vector<Advice> adviceFrom(const Insights& insights);

} // namespace adoube
