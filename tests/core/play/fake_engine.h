#pragma once

#include "engines/fallback_engine.h"
#include "rules/legal_moves.h"

#include <QTimer>

#include <variant>

namespace adoube::test {

/// An engine that plays the first legal move, with the score or the fault that a function gives. Without a
/// function it never answers.
class FakeEngine : public Engine {
public:
    using Answer = std::variant<std::optional<Score>, EngineFault>;
    using Script = std::function<Answer(const SearchRequest&)>;

    explicit FakeEngine(Script script) : script_(std::move(script)) {}

    /// Makes every engine a fake with this script, the built-in one too.
    static EngineFactory factory(const Script& script = levelScore) {
        return [script](const EngineSpec&) { return std::make_unique<FakeEngine>(script); };
    }
    static Answer levelScore(const SearchRequest& /*request*/) { return Score(); }

    QString name() const override { return "Fake"; }
    void cancel() override { ++requestCount_; }
    void newGame() override {}
    RequestId search(const SearchRequest& request) override {
        const RequestId id{++requestCount_};
        if (script_)
            QTimer::singleShot(0, this, [this, id, request] { answer(id, request); });
        return id;
    }

private:
    void answer(RequestId id, const SearchRequest& request) {
        if (id != RequestId{requestCount_})
            return;
        const Answer answer = script_(request);
        if (const auto* fault = std::get_if<EngineFault>(&answer)) {
            emit failed(id, *fault);
            return;
        }
        const Move move = legalMoves(request.history.current())[0];
        if (const auto score = std::get<0>(answer))
            emit lineFound(id, {.score = *score, .moves = {move}});
        emit moveChosen(id, move);
    }

    Script script_;
    std::uint32_t requestCount_ = 0;
};

} // namespace adoube::test
