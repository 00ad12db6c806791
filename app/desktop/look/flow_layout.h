#pragma once

#include <QLayout>

namespace adoube {

/// Places items in a row at their preferred sizes, and starts a new row when the width runs out.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(int spacing, QWidget* parent = nullptr);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override { return {1, 1}; }
    void setGeometry(const QRect& rect) override;

protected:
    /// Returns a rectangle for each of the visible `items`, in an area of that width whose corner is (0, 0).
    virtual QList<QRect> place(const QList<QLayoutItem*>& items, int width) const;

private:
    QList<QLayoutItem*> visibleItems() const;

    QList<QLayoutItem*> items_;
};

/// Places items in columns of equal width, and gives the items of one row the same height. It uses
/// `mostColumns` columns, or the largest divisor of that number at which no column is below
/// `narrowestColumn`.
class CardGrid : public FlowLayout {
public:
    CardGrid(int mostColumns, int narrowestColumn, QWidget* parent = nullptr);

protected:
    QList<QRect> place(const QList<QLayoutItem*>& items, int width) const override;

private:
    int mostColumns_;
    int narrowestColumn_;
};

} // namespace adoube
