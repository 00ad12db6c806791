#pragma once

#include <QAbstractButton>

#include <functional>

namespace adoube {

/// Something that a PictureCard can draw at any size.
struct Picture {
    /// Paints the picture over the whole rectangle.
    std::function<void(QPainter&, const QRect&)> paint;
    /// The width divided by the height.
    qreal aspect = 1;
};

/// Draws the picture at that size in logical pixels, with rounded corners.
QPixmap roundedPixmap(const Picture& picture, QSize size, qreal devicePixelRatio);

/// A large button with a picture, a title and a few words of detail. Its text wraps, so its height depends on
/// its width. If it is made checkable, a tinted face and a thicker edge mark it while it is checked.
class PictureCard : public QAbstractButton {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Tile,   ///< A small picture stands above the text.
        Poster, ///< A picture as wide as the card stands above the text.
        Row,    ///< The picture stands to the left of the text.
    };

    PictureCard(Shape shape, Picture picture, const QString& title, QString detail = {});

    /// The detail is also the description that a screen reader is given.
    void setDetail(const QString& detail);
    /// Shows a few highlighted words below the detail, such as "Done". An empty text removes them.
    void setRemark(const QString& remark);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// One wrapped run of text, placed in the card.
    struct Paragraph {
        QString text;
        QFont font;
        QPalette::ColorRole color = QPalette::Text;
        int flags = 0;
        QRect rect;
    };
    /// Where the card's parts go at one width.
    struct Parts {
        QRect picture;
        std::vector<Paragraph> paragraphs;
        int height = 0;
    };

    Parts partsAt(int width) const;
    void textChanged();
    /// Returns the picture with rounded corners, which is drawn again only when its size changes.
    const QPixmap& pixmapAt(QSize size);

    Shape shape_;
    Picture picture_;
    QString title_;
    QString detail_;
    QString remark_;
    QPixmap pixmap_;
};

} // namespace adoube
