#pragma once

#include "document/document.h"
#include "engines/fallback_engine.h"

#include <QTimer>

namespace adoube {

/// Keeps an engine analysing the position at a document's cursor. It is used on the main thread, and the
/// document must outlive it. A Workspace owns it.
class Analysis : public QObject {
    Q_OBJECT

public:
    Analysis(const Document& document, EngineFactory factory);

    bool isOn() const { return on_; }
    /// Any change also ends the showing of the threat. The analysis switches itself off if the engine fails
    /// and none takes over.
    void setOn(bool on);

    /// The engine in use: the chosen one, or the built-in one after a failure.
    const EngineSpec& engine() const { return engine_.spec(); }
    FallbackEngine& fallbackEngine() { return engine_; }
    void setEngine(const EngineSpec& spec);
    /// Gives the chosen engine another try after a fault.
    void restartEngine();

    /// How many best lines the engine is asked for (MultiPV).
    int lineCount() const { return lineCount_; }
    void setLineCount(int count);

    /// Whether the side to move could pass and the other side then move. It is false in check.
    bool canShowThreat() const;
    bool showsThreat() const { return showsThreat_; }
    /// Analyses what the other side would play if it were to move, until the cursor moves. Showing the threat
    /// switches the analysis on.
    void setShowsThreat(bool shown);

    /// The engine's lines from the cursor, best first. A threat begins with a pass. There are none while the
    /// analysis is off, or if the game is over or unplayable.
    const std::vector<SearchLine>& lines() const { return lines_; }
    /// Whether the side to move at the cursor has no move that the game's rules permit, or a capped piece has
    /// been lost. Other draws do not count.
    bool isGameOver() const;

signals:
    /// The analysis was switched on or off, or to or from showing the threat.
    void switched();
    /// The engine or its lines changed. During a search this is emitted about ten times a second at most.
    void changed();
    /// The named engine failed, and the built-in one has taken over.
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    void follow();
    void restart();
    void take(SearchLine line);

    const Document& document_;
    FallbackEngine engine_;
    bool on_ = false;
    bool showsThreat_ = false;
    int lineCount_ = 1;
    Position analysed_;
    HouseRules rules_;
    std::vector<SearchLine> lines_;
    QTimer reportDue_;
};

} // namespace adoube
