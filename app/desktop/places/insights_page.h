#pragma once

#include "insights/advice.h"
#include "places/place_page.h"
#include "study/insights_job.h"

#include <QTimer>

class QComboBox;
class QPushButton;

namespace adoube {

/// Shows how one player does over the games of a file, and what to work on. A click on a bar lists the games
/// or positions behind it in the same page.
class InsightsPage : public PlacePage {
    Q_OBJECT

public:
    InsightsPage(const PlaceServices& services, std::unique_ptr<InsightsJob> job,
                 const InsightsChoice& choice);

    void load(const InsightsChoice& choice);
    /// The page keeps its tab while it opens games, so that the user can come back for the next.
    bool isReplaceable() const override { return job_->gameCount() == 0; }

signals:
    void exampleChosen(const QString& path, const adoube::Example& example);
    void otherFileWanted();

protected:
    void fill(QVBoxLayout& column) override;
    void arrange(const QRect& area) override;

private:
    /// The games or positions behind one bar.
    struct Listing {
        QString title;
        std::vector<Example> examples; ///< The last are shown first.
        std::size_t shown = 0;
    };

    QWidget* makeControls();
    QString path() const;
    void listFiles();
    void listPlayers();
    void gather();
    void showProgress();
    /// The facts of the games that pass the filters.
    std::vector<GameFacts> filteredFacts() const;
    void addInvitation(QVBoxLayout& column);
    void addReport(QVBoxLayout& column, const Insights& insights, const QString& peersNote);
    void addListing(QVBoxLayout& column);
    PictureCard* makeCard(const Example& example, const QString& title = {},
                          const QString& detail = {}) const;
    void showListing(std::optional<Listing> listing);
    void practise();

    std::unique_ptr<InsightsJob> job_;
    InsightsChoice choice_;
    /// The user's own names among the file's players.
    std::vector<std::string> ownNames_;
    std::optional<Listing> listing_;
    QComboBox* files_;
    QComboBox* players_;
    QComboBox* period_;
    QComboBox* color_;
    QLabel* status_;
    QPushButton* pause_;
    QWidget* controls_;
    QTimer refillDue_;
};

} // namespace adoube
