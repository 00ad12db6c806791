#pragma once

#include "places/place_page.h"
#include "text/history_texts.h"

namespace adoube {

/// Tells the history of chess as a path of stops, each with a picture and something to play. Below them are
/// the medieval problems and a reading list.
class HistoryPage : public PlacePage {
    Q_OBJECT

public:
    explicit HistoryPage(const PlaceServices& services);

protected:
    void fill(QVBoxLayout& column) override;
    void arrange(const QRect& area) override;

private:
    /// The text of a button, and what it does.
    struct Offer {
        QString text;
        std::function<void()> take;
    };

    /// What a stop shows besides its words.
    struct Exhibit {
        Picture picture;
        std::vector<Offer> offers;
    };

    Exhibit exhibitAt(HistoryStop stop);
    Exhibit lessonExhibit(std::string_view key, const QString& text);
    Offer gameOffer(const QString& text, const Game& start);
    QWidget* makeStop(HistoryStop stop);
};

} // namespace adoube
