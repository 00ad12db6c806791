#pragma once

#include "jobs/restartable_job.h"
#include "panels/book/book_view.h"
#include "places/place_page.h"

#include <QTimer>

class QListWidget;
class QPushButton;

namespace adoube {

class BoardView;
class BookSearch;

/// A tab for reading an old book from cover to cover, with its contents and a board beside the text. It
/// remembers the reader's place, and the positions that they have set up, in the settings.
class BookPage : public Page {
    Q_OBJECT

public:
    BookPage(const PlaceServices& services, QThreadPool& pool, const QString& path,
             std::optional<TextEncoding> encoding);

    const QString& path() const { return mark_.path; }
    Place place() const override { return Place::Classics; }
    QString title() const override;
    QString description() const override;
    bool isReplaceable() const override { return !book_ && !job_.isRunning(); }
    StoredTab toStored() const override;
    std::optional<PageCommand> command(Command command) override;
    NoticeBar& notices() const override { return *notices_; }
    void noteHidden() override { storeMark(); }
    void noteClosed() override { storeMark(); }
    ~BookPage() override;

    /// Gives a diagram whose picture is missing its position, and reads the book again.
    void supply(std::size_t diagram, const Position& position);
    /// The text from a diagram up to the next diagram or heading.
    QString textAfter(std::size_t diagram) const;
    /// Returns a function that makes the book ready for printing, on any thread.
    std::function<PrintContent()> printContent() const;

signals:
    /// The user wants the book's games in a tab of their own, at that move.
    void gamesWanted(const adoube::GameSequence& games, adoube::BookNode at);
    void exportWanted(const adoube::GameSequence& games);
    void problemsWanted(const adoube::GameSequence& problems);
    void pdfWanted();
    void printWanted();
    /// `setup` is what the user set up before, or else an empty board.
    void positionWanted(std::size_t diagram, const adoube::Setup& setup);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildText();
    QWidget* buildBoard();
    void load();
    void showBook(std::shared_ptr<const ShownBook> book);
    void applyPreferences();
    Notation modernNotation() const;
    void followScrolling();
    void storeMark();
    void chooseMove(std::size_t move);
    void chooseDiagram(std::size_t diagram);
    void goTo(BookNode at);
    QString captionOf(BookNode at) const;
    /// Goes along the line, and at its end to the next move of the text.
    void step(int plies);
    std::optional<PageCommand> boardCommand(Command command);

    PlaceServices services_;
    Bookmark mark_;
    std::optional<TextEncoding> encoding_;
    std::shared_ptr<const ShownBook> book_;
    std::optional<BookNode> at_;
    /// The move of the text and the diagram that the board shows, if any.
    std::optional<std::size_t> move_;
    std::optional<std::size_t> diagram_;
    QListWidget* contents_;
    QFrame* contentsCard_;
    QPushButton* showContents_;
    QPushButton* modern_;
    BookView* view_;
    BookSearch* search_;
    NoticeBar* notices_;
    QWidget* boardColumn_ = nullptr;
    BoardView* board_;
    QLabel* caption_;
    QPushButton* study_;
    QPushButton* change_;
    QPushButton* train_;
    Announcer* announcer_;
    QTimer storeDue_;
    RestartableJob job_;
};

} // namespace adoube
