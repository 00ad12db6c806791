#pragma once

#include "document/document.h"
#include "study/review_job.h"

namespace adoube {

/// Reviews one game of a document, and writes the result into that game as an edit. Meanwhile the user may
/// look at other games, or move this one in the list. A Workspace owns it, on the main thread.
class DocumentReview : public QObject {
    Q_OBJECT

public:
    DocumentReview(Document& document, ReviewJob& reviewJob);

    /// Reviews the game that is on the board. It does nothing while another review runs.
    void start(const EngineSpec& engine, Effort effort, CritiqueWords words);
    /// The index of the game that is being reviewed, if there is one.
    std::optional<std::size_t> gameIndex() const;

    /// Whether the document had no unsaved edits when the last review was written into it.
    bool wasOnlyEdit() const { return wasOnlyEdit_; }

signals:
    /// The review has been written into the game with this index.
    void finished(std::size_t gameIndex);
    /// The game was deleted, or its main line changed, so the review has stopped.
    void interrupted();

private:
    void follow(std::size_t gameIndex);
    void findGameAgain();
    void write(const std::vector<PositionEval>& evals);

    Document& document_;
    ReviewJob& reviewJob_;
    CritiqueWords words_;
    std::size_t gameIndex_ = 0;
    bool wasOnlyEdit_ = false;
    GameSequence game_; ///< The reviewed game alone, by which it is found after the list has changed.
};

} // namespace adoube
