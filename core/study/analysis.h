#pragma once

#include "document/document.h"
#include "engines/fallback_engine.h"

#include <QTimer>

namespace adoube {

/// Keeps an engine thinking about the position at a document's cursor.
class Analysis : public QObject {
    Q_OBJECT

public:
    Analysis(const Document& document, EngineFactory factory);

    bool isOn() const { return on_; }
    void setOn(bool on);

    /// The one at work.
    const EngineSpec& engine() const { return engine_.spec(); }
    FallbackEngine& fallbackEngine() { return engine_; }
    void setEngine(const EngineSpec& spec);
    /// Gives the chosen engine another try after a fault.
    void restartEngine();

    int lineCount() const { return lineCount_; }
    void setLineCount(int count);

    /// Not while the side to move is in check: the threat is plain then.
    bool canShowThreat() const;
    bool showsThreat() const { return showsThreat_; }
    /// Asks what the other side would do if it were to move, until the cursor moves. Switches the analysis
    /// on.
    void setShowsThreat(bool shown);

    /// From the position at the cursor, best first; a threat begins with a pass. None in a finished position.
    const std::vector<SearchLine>& lines() const { return lines_; }
    /// Whether the game is over at the cursor, under its own conditions and promotion law.
    bool isGameOver() const;

signals:
    /// It went on or off, or to or from the threat.
    void switched();
    /// The engine or its lines changed. While it thinks, this comes some ten times a second at most.
    void changed();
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
